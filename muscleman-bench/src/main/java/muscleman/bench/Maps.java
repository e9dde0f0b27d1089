package muscleman.bench;

import java.util.StringJoiner;
import muscleman.core.format.LevelFiles;
import muscleman.sim.World;

/** Makes the benchmarks' worlds from maps. */
final class Maps {
    private static final int HISTORY = 1000;
    private static final String LEVEL = """
            {"id": "%s", "map": ["%s"], "legend": {
              "@": {"type": "player", "properties": {"facing": "up"}},
              "r": {"type": "key", "properties": {"color": "red"}},
              "y": {"type": "key", "properties": {"color": "yellow"}},
              "R": {"type": "door", "properties": {"color": "red"}},
              "B": {"type": "box", "properties": {"contents": [{"type": "apple"}]}},
              "Z": {"type": "dozer", "properties": {"facing": "right"}},
              ")": [{"type": "conveyor", "properties": {"facing": "right"}}, {"type": "box"}],
              "(": [{"type": "conveyor", "properties": {"facing": "left"}}, {"type": "box"}],
              "i": {"type": "spawn", "properties": {"id": "in", "facing": "right"}},
              "s": {"type": "stairs", "properties": {"level": "%s", "spawn": "in"}}}}
            """;

    private Maps() {}

    /** Returns a world with a bounded history, in which each map's stairs lead to the next map. */
    static World world(String... maps) {
        StringJoiner levels = new StringJoiner(",", "{\"start\": \"0\", \"levels\": [", "]}");
        for (int i = 0; i < maps.length; i++) {
            levels.add(LEVEL.formatted(i, maps[i].strip().replace("\n", "\", \""), (i + 1) % maps.length));
        }
        return World.of(LevelFiles.parse(levels.toString(), "benchmark")).limitHistory(HISTORY);
    }
}
