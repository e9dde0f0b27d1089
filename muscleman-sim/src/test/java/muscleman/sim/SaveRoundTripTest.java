package muscleman.sim;

import static muscleman.sim.Saving.everything;
import static muscleman.sim.Saving.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.core.KeyColor;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Property;
import muscleman.sim.testing.RandomInputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveRoundTripTest {
    @TempDir
    Path folder;

    @Test
    void savingAndRestoringAtAnyPointOfRandomPlayChangesNothingThatFollows() throws IOException {
        for (long seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
            PackDescriptor pack = RandomEdits.travelled(seed);
            Path slot = folder.resolve("slot" + seed);
            Random random = new Random(seed);
            World kept = World.of(pack);
            World saved = World.of(pack);
            for (Input input : RandomInputs.all(seed, 200)) {
                if (random.nextInt(40) == 0) {
                    saved = throughASave(saved, slot);
                    assertEquals(everything(kept), everything(saved), "seed " + seed);
                }
                if (input == Input.REDO && !saved.canRedo()) {
                    continue;
                }
                assertEquals(events(kept.step(input)), events(saved.step(input)), "seed " + seed);
                assertEquals(kept.stateHash(), saved.stateHash(), "seed " + seed);
            }
            assertSamePast(kept, throughASave(saved, slot), "seed " + seed);
        }
    }

    @Test
    void twoThousandStepsOfUndoComeBackAndTheMovesStillCountTheRest() throws IOException {
        World world = play(World.of(TwoRooms.of("", "")), "RL".repeat(1300));
        World restored = throughASave(world, folder);
        int steps = 0;
        for (; restored.canUndo(); steps++) {
            restored.step(Input.UNDO);
            world.step(Input.UNDO);
        }
        assertEquals(2000, steps);
        assertEquals(600, restored.moves());
        assertEquals(everything(world), everything(restored));
    }

    @Test
    void aRoomFullOfMachinesStillKeepsAThousandSteps() throws IOException {
        LevelBuilder level = LevelDescriptor.builder("works", 4, 121).add(EntityRecipe.PLAYER, 0, 120);
        for (int y = 0; y < 120; y++) {
            level.add(EntitySpec.of(EntityRecipe.DOZER).with(Property.FACING, GridDir.RIGHT), 0, y);
        }
        World world = play(World.of(level.build()), "W".repeat(1100));
        World restored = play(throughASave(world, folder), "Z".repeat(1000));
        assertEquals(everything(play(world, "Z".repeat(1000))), everything(restored));
    }

    @Test
    void whatAToolSpawnedIsSavedToo() throws IOException {
        World world = World.of(TwoRooms.of("", ""));
        EntitySpec key = EntitySpec.of(EntityRecipe.KEY)
                .with(Property.COLOR, KeyColor.BLUE)
                .with(Property.NAME, "ключ");
        world.spawn(
                EntitySpec.of(EntityRecipe.BOX)
                        .with(Property.CONTENTS, List.of(new Content(key, 5), new Content(null, 1))),
                2,
                1);
        world.spawn(EntityRecipe.WALL_STRONG, 7, 3);
        world.spawn(EntitySpec.of(EntityRecipe.PLATE).with(Property.HEAVY, true), 6, 3);
        world.spawn(
                EntitySpec.of(EntityRecipe.DOZER)
                        .with(Property.FACING, GridDir.LEFT)
                        .with(Property.PRIORITY, -4),
                5,
                3);
        play(world, "RR");
        world.spawn(EntityRecipe.DUCK, 1, 1);
        play(world, "N");
        world.spawn(EntityRecipe.DUCK, 7, 1);
        assertSamePast(world, throughASave(world, folder), "spawned");
    }

    @Test
    void namesInAnyScriptAndWithOddCharactersSurvive() throws IOException {
        String id = "../ćwiczenie 箱 \uD83E\uDD86 \uD800 \uFEFF\r\n\"";
        World world = World.of(LevelDescriptor.builder(id, 3, 1)
                .add(EntityRecipe.PLAYER, 0, 0)
                .add(EntitySpec.of(EntityRecipe.APPLE).with(Property.COUNTER, id), 1, 0)
                .build());
        assertSamePast(play(world, "RR"), throughASave(world, folder), "odd names");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "7", "e\u0301", "\uD800 \uFEFF\r\n\"\\", "\0 \u0085 \u2028 \u001A", "// # /*"})
    void aSpawnedThingKeepsItsNamesExactly(String name) throws IOException {
        World world = World.of(TwoRooms.of("", ""));
        EntitySpec apple = EntitySpec.of(EntityRecipe.APPLE).with(Property.COUNTER, name);
        int spawned = world.spawn(apple, 2, 1);
        assertEquals(apple, throughASave(world, folder).spec(spawned));
    }

    @Test
    void aSnapshotIsNotChangedByLaterPlay() throws IOException {
        World world = play(World.of(TwoRooms.of("a", "")), "R");
        World then = world.copy();
        Saves.Snapshot snapshot = Saves.snapshot(world);
        play(world, "ZDDRRX");
        try (Saves.Slot slot = Saves.slot(folder)) {
            slot.write(snapshot);
        }
        assertSamePast(then, Saves.restore(world.pack(), folder).world(), "snapshot");
    }

    @Test
    void theFilesNameThingsAndHoldNoTerrain() throws IOException {
        Saves.save(play(World.of(TwoRooms.of("r~+...a", "")), "DRRRRRRURULLLLLLDDL"), folder);
        String world = Files.readString(folder.resolve("world.json"));
        assertTrue(world.contains("key color=red"), world);
        assertFalse(world.contains("wall") || world.contains("water"), world);
        JsonObject meta = JsonParser.parseString(Files.readString(folder.resolve("meta.json")))
                .getAsJsonObject();
        assertEquals(1, meta.get("saveVersion").getAsInt());
        assertTrue(meta.keySet().containsAll(List.of("activeLevel", "counters", "visited")), meta.toString());
    }

    private static World throughASave(World world, Path slot) throws IOException {
        Saving.save(world, slot);
        Saves.Restored restored = Saves.restore(world.pack(), slot);
        assertEquals(List.of(), restored.notices(), world.toString());
        return restored.world();
    }

    private static void assertSamePast(World expected, World actual, String where) {
        String end = everything(expected);
        int steps = 0;
        for (; expected.canUndo(); steps++) {
            assertEquals(everything(expected), everything(actual), where);
            expected.step(Input.UNDO);
            actual.step(Input.UNDO);
        }
        assertFalse(actual.canUndo(), where);
        assertEquals(everything(expected), everything(actual), where);
        assertEquals(end, everything(play(actual, "Y".repeat(steps))), where);
    }

    private static List<Event> events(EventBatch batch) {
        List<Event> events = new ArrayList<>();
        batch.forEach((Event event) -> events.add(event));
        return events;
    }
}
