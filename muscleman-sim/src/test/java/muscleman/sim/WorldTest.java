package muscleman.sim;

import static muscleman.sim.Rooms.at;
import static muscleman.sim.Rooms.play;
import static muscleman.sim.Rooms.top;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Goal;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest {
    @Test
    void aLevelBuiltInCodePlays() {
        World world = World.of(LevelDescriptor.builder("code", 3, 1)
                .goal(Goal.PLATES)
                .add(EntityRecipe.PLAYER, 0, 0)
                .add(EntityRecipe.BOX, 1, 0)
                .add(EntityRecipe.PLATE, 2, 0)
                .build());
        assertFalse(world.finished());
        world.step(Input.RIGHT);
        assertTrue(world.finished());
    }

    @Test
    void entitiesAreFoundByAllTheirComponentsInReadingOrder() {
        World world = Rooms.alone("#Hb/d@c");
        assertEquals(
                List.of(at(1, 0), at(2, 0), at(0, 1), at(2, 1)), positions(world, world.entities(Component.PUSHABLE)));
        assertEquals(List.of(at(2, 0)), positions(world, world.entities(Component.LIFTABLE, Component.OPENABLE)));
        assertEquals(6, world.entities().length);
    }

    @Test
    void aCellListsItsEntitiesLowestFirst() {
        World world = Rooms.alone("@H~");
        play(world, "RR");
        assertEquals(
                List.of(EntityRecipe.WATER, EntityRecipe.HEAVY_BOX, EntityRecipe.PLAYER),
                Arrays.stream(world.entitiesAt(2, 0)).mapToObj(world::recipe).toList());
        assertEquals(world.entitiesAt(2, 0)[1], world.entityAt(2, 0, Component.WALKABLE));
        assertEquals(WorldView.NONE, world.entityAt(2, 0, Component.PUSHABLE));
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, -1", "2, 0", "0, 1", "2147483647, 2147483647"})
    void aCellOffTheMapHoldsNothing(int x, int y) {
        World world = Rooms.alone("@#");
        assertEquals(0, world.entitiesAt(x, y).length);
        assertEquals(WorldView.NONE, world.entityAt(x, y, Component.BLOCKS_PUSH));
    }

    @Test
    void otherLevelsCanBeAskedAbout() {
        World world = Rooms.yardAndCellar("@s", "i.b");
        int box = world.entitiesIn("cellar", Component.PUSHABLE)[0];
        assertEquals("cellar", world.levelOf(box).id());
        assertEquals(at(2, 0), world.position(box));
        assertEquals(List.of("yard"), world.visited());
        play(world, "R");
        assertEquals(List.of("yard", "cellar"), world.visited());
    }

    @Test
    void countersAndSignalsCanBeRead() {
        World world = Rooms.alone("@_a#cG");
        int gate = top(world, 5, 0);
        assertFalse(world.signal(gate));
        play(world, "RR");
        assertTrue(world.signal(gate));
        assertFalse(world.signal(world.player()));
        assertEquals(Map.of("apples", 1, "ghosts", 0), world.counters());
        assertEquals(1, world.counter("apples"));
        assertEquals(0, world.counter("pears"));
    }

    @Test
    void aViewIsLiveAndIsNoWorld() {
        World world = Rooms.alone("@..");
        WorldView view = world.view();
        play(world, "R");
        int box = world.spawn(EntityRecipe.BOX, 2, 0);
        assertEquals(at(1, 0), view.position(view.player()));
        assertTrue(view.exists(box));
        assertFalse(view instanceof World);
    }

    @Test
    void movesCountTheTicksThatChangedSomethingSinceTheLastFreshStart() {
        World world = Rooms.yardAndCellar("@..s", "i.");
        List<Integer> moves = new ArrayList<>();
        for (Input input : Input.parse("R W R Z Y X Z R R Z Z")) {
            world.step(input);
            moves.add(world.moves());
        }
        assertEquals(List.of(1, 1, 2, 1, 2, 0, 2, 0, 1, 0, 2), moves);
    }

    @Test
    void aSpawnIsAnsweredAtOnceAndIsOneUndoableStep() {
        World world = Rooms.alone("@_G");
        int box = world.spawn(EntityRecipe.BOX, 1, 0);
        assertTrue(world.has(top(world, 2, 0), Component.DOOR_OPEN));
        play(world, "Z");
        assertFalse(world.exists(box));
        assertFalse(world.has(top(world, 2, 0), Component.DOOR_OPEN));
        play(world, "YR");
        assertEquals(at(2, 0), world.position(box));
    }

    @Test
    void theIdOfAnUndoneSpawnIsNotGivenAgain() {
        World world = Rooms.alone("@.");
        int box = world.spawn(EntityRecipe.BOX, 1, 0);
        play(world, "Z");
        assertNotEquals(box, world.spawn(EntityRecipe.DUCK, 1, 0));
    }

    @Test
    void aSpawnedMachineRuns() {
        World world = Rooms.alone("@b.");
        int box = top(world, 1, 0);
        world.spawn(EntitySpec.of(EntityRecipe.CONVEYOR).with(Property.FACING, GridDir.RIGHT), 1, 0);
        play(world, "W");
        assertEquals(at(2, 0), world.position(box));
    }

    @Test
    void aCopyKeepsUndoAndRedo() {
        World world = Rooms.alone("@...");
        play(world, "RRZ");
        World copy = world.copy();
        play(copy, "Y");
        assertEquals(at(2, 0), copy.position(copy.player()));
        play(copy, "ZZ");
        assertFalse(copy.canUndo());
        assertTrue(world.canUndo() && world.canRedo());
        assertEquals(at(1, 0), world.position(world.player()));
    }

    @Test
    void theHashTellsPositionsApartButNotLookAlikeItems() {
        World ring = World.of(LevelFiles.parse(
                "{\"map\": [\">v@\", \"^<.\"], \"entities\": [{\"type\": \"box\", \"x\": 0, \"y\": 0}, {\"type\": \"box\", \"x\": 1, \"y\": 1}]}",
                "ring"));
        long before = ring.stateHash();
        int upper = top(ring, 0, 0);
        play(ring, "W");
        assertNotEquals(before, ring.stateHash());
        play(ring, "W");
        assertEquals(at(1, 1), ring.position(upper));
        assertEquals(before, ring.stateHash());
    }

    private static List<GridPos> positions(World world, int[] entities) {
        return Arrays.stream(entities).mapToObj(world::position).toList();
    }

    @Test
    void aLimitHoldsForRedoToo() {
        World world = Saving.play(World.of(Saving.pack("{'map': ['@....']}")), "RRRZZZ")
                .limitHistory(2);
        assertEquals(2, Saving.play(world, "YYY").position(world.player()).x());
        assertFalse(Saving.play(world, "Z").limitHistory(0).canRedo());
    }

    @Test
    void undoingASpawnBringsBackTheHash() {
        World world = World.of(Saving.pack("{'map': ['@..']}"));
        long before = world.stateHash();
        world.spawn(EntityRecipe.BOX, 2, 0);
        assertEquals(before, Saving.play(world, "Z").stateHash());
    }

    @Test
    void bothSpellingsOfAnAccentAreOneNameInCodeToo() {
        String typed = "cafe\u0301";
        LevelDescriptor level = LevelDescriptor.builder(typed, 3, 1)
                .add(EntitySpec.of(EntityRecipe.SPAWN).with(Property.ID, typed), 0, 0)
                .add(EntitySpec.of(EntityRecipe.APPLE).with(Property.COUNTER, typed), 1, 0)
                .add(EntitySpec.of(EntityRecipe.NPC).with(Property.TEXT, typed), 2, 0)
                .text(typed, "Hello.")
                .build();
        PackDescriptor pack = PackDescriptor.of("pack", typed, 0, List.of(level));
        assertEquals("caf\u00e9", level.id());
        assertEquals(pack, LevelFiles.parse(LevelFiles.toJson(pack), "test"));
        assertEquals(1, Saving.play(World.at(pack, typed, typed), "R").counter(typed));
    }
}
