package muscleman.sim;

import java.util.List;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.event.Event;
import muscleman.core.format.LevelFiles;

/** Small levels for tests, from the rows of a map. */
final class Rooms {
    private static final String LEGEND = """
            "legend": {
              "@": {"type": "player", "properties": {"facing": "up"}},
              "r": {"type": "key", "properties": {"color": "red"}},
              "y": {"type": "key", "properties": {"color": "yellow"}},
              "R": {"type": "door", "properties": {"color": "red"}},
              "B": {"type": "box", "properties": {"contents": [{"type": "duck"}]}},
              "p": [{"type": "plate"}, {"type": "box"}],
              "Z": {"type": "dozer", "properties": {"facing": "right"}},
              "n": {"type": "npc", "properties": {"text": "hello"}},
              "i": {"type": "spawn", "properties": {"id": "in", "facing": "right"}},
              "s": {"type": "stairs", "properties": {"level": "cellar", "spawn": "in"}},
              "S": {"type": "stairs", "properties": {"level": "cellar", "spawn": "in", "carry": false}},
              "t": {"type": "stairs", "properties": {"level": "yard", "spawn": "in"}}},
            "texts": {"hello": "Good day."}
            """;

    private Rooms() {}

    /** Returns a level played alone. The player faces up, and "/" parts the rows. */
    static World alone(String map) {
        return World.of(LevelFiles.parse(level("yard", map), "yard"));
    }

    /** Returns two levels: "s" leads to the cellar's "i", and "t" back to the yard's. */
    static World yardAndCellar(String yard, String cellar) {
        String levels = level("yard", yard) + ", " + level("cellar", cellar);
        return World.of(LevelFiles.parse("{\"start\": \"yard\", \"levels\": [" + levels + "]}", "pack"));
    }

    /** Plays letters, and returns the events of the last. */
    static List<Event> play(World world, String letters) {
        List<Event> last = List.of();
        for (Input input : Input.parse(letters)) {
            last = world.step(input).copy();
        }
        return last;
    }

    /** Returns the highest entity in a cell. */
    static int top(WorldView world, int x, int y) {
        int[] entities = world.entitiesAt(x, y);
        return entities[entities.length - 1];
    }

    static GridPos at(int x, int y) {
        return new GridPos(x, y);
    }

    private static String level(String id, String map) {
        return "{\"id\": \"" + id + "\", \"map\": [\"" + map.replace("/", "\", \"") + "\"], " + LEGEND + "}";
    }
}
