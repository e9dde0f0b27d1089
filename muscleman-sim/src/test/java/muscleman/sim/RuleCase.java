package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import muscleman.core.Component;
import muscleman.core.Input;
import muscleman.core.event.EventBatch;
import muscleman.core.format.LevelFiles;
import muscleman.sim.testing.Invariants;
import muscleman.sim.testing.Snapshots;

/**
 * One case from a file in {@code resources/cases}.
 *
 * <pre>
 * == a pushed key unlocks            the name
 * level cellar                       in a pack, starts each level; play begins in the first
 *     #@KD#                          the map, indented by four
 * K = key {color: red}               a symbol; "&amp;" joins several entities
 * pushLimit = 2                      any other field of the level
 * &gt; R Destroyed, DoorOpened x2       an input, or "load", and its events in alphabetical order
 *   - key 2,0 red                    what stops being true of the active level, joined by ";"
 *   + door 3,0 red open              what starts being true
 * </pre>
 */
final class RuleCase {
    private record Turn(String input, String events, List<String> gone, List<String> added) {}

    final String name;
    private final JsonArray levels = new JsonArray();
    private final List<Turn> turns = new ArrayList<>();

    private RuleCase(String text) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        name = lines.get(0);
        lines.subList(1, lines.size()).forEach(this::read);
    }

    static Stream<RuleCase> allIn(String text) {
        return Arrays.stream(text.split("(?m)^== ", -1)).skip(1).map(RuleCase::new);
    }

    void play() {
        World world = World.of(LevelFiles.parse(source().toString(), name));
        List<String> expected = new ArrayList<>();
        String played = "";
        for (Turn turn : turns) {
            if (!turn.input.equals("load")) {
                played += turn.input;
                assertEquals(
                        turn.events,
                        summary(world.step(Input.parse(turn.input).get(0))),
                        name + ": events after '" + played + "'");
            }
            turn.gone.forEach(fact -> assertTrue(expected.remove(fact), "the case never added " + fact));
            expected.addAll(turn.added);
            Collections.sort(expected);
            assertEquals(expected, facts(world), name + ": state after '" + played + "'");
            Invariants.check(world);
        }
        assertFalse(turns.isEmpty(), "the case checks nothing");
    }

    private void read(String line) {
        if (line.startsWith("level ")) {
            addLevel().addProperty("id", line.substring("level ".length()));
        } else if (line.startsWith("    ")) {
            level().getAsJsonArray("map").add(line.substring(4));
        } else if (line.startsWith(" = ", 1)) {
            level().getAsJsonObject("legend").add(line.substring(0, 1), entities(line.substring(4)));
        } else if (line.startsWith("> ")) {
            String[] parts = line.split(" ", 3);
            turns.add(new Turn(parts[1], parts.length > 2 ? parts[2] : "", new ArrayList<>(), new ArrayList<>()));
        } else if (line.startsWith("  - ") || line.startsWith("  + ")) {
            Turn turn = turns.get(turns.size() - 1);
            (line.charAt(2) == '-' ? turn.gone : turn.added)
                    .addAll(List.of(line.substring(4).split("; ", -1)));
        } else {
            String[] field = line.split(" = ", 2);
            assertEquals(2, field.length, () -> name + ": cannot read the line '" + line + "'");
            level().add(field[0], JsonParser.parseString(field[1]));
        }
    }

    private static JsonArray entities(String text) {
        JsonArray entities = new JsonArray();
        for (String one : text.split(" & ", -1)) {
            String[] parts = one.split(" ", 2);
            JsonObject entity = new JsonObject();
            entity.addProperty("type", parts[0]);
            entity.add("properties", JsonParser.parseString(parts.length > 1 ? parts[1] : "{}"));
            entities.add(entity);
        }
        return entities;
    }

    private JsonObject level() {
        return levels.isEmpty() ? addLevel() : levels.get(levels.size() - 1).getAsJsonObject();
    }

    private JsonObject addLevel() {
        JsonObject level = new JsonObject();
        level.add("map", new JsonArray());
        level.add("legend", new JsonObject());
        levels.add(level);
        return level;
    }

    private JsonObject source() {
        JsonObject first = levels.get(0).getAsJsonObject();
        if (!first.has("id")) {
            return first;
        }
        JsonObject pack = new JsonObject();
        pack.add("start", first.get("id"));
        pack.add("levels", levels);
        return pack;
    }

    private static String summary(EventBatch batch) {
        Map<String, Integer> counts = new TreeMap<>();
        batch.forEach(event -> counts.merge(event.getClass().getSimpleName(), 1, Integer::sum));
        StringJoiner text = new StringJoiner(", ");
        counts.forEach((type, count) -> text.add(count == 1 ? type : type + " x" + count));
        return text.toString();
    }

    private static List<String> facts(World world) {
        List<String> facts = new ArrayList<>();
        if (!world.pack().isAlone()) {
            facts.add("level " + world.level().id());
        }
        if (world.finished()) {
            facts.add("finished");
        }
        world.counters().forEach((counter, value) -> {
            if (value > 0) {
                facts.add("counter " + counter + " " + value);
            }
        });
        for (int entity : world.entities()) {
            if (!world.has(entity, Component.STATIC)) {
                facts.add(Snapshots.describe(world, entity));
            }
        }
        Collections.sort(facts);
        return facts;
    }
}
