package muscleman.sim;

import static muscleman.core.event.Phase.ACTOR;
import static muscleman.core.event.Phase.CLEANUP;
import static muscleman.core.event.Phase.ENVIRONMENTAL;
import static muscleman.core.event.Phase.PLAYER;
import static muscleman.sim.Rooms.at;
import static muscleman.sim.Rooms.play;
import static muscleman.sim.Rooms.top;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.core.KeyColor;
import muscleman.core.event.BlockReason;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.event.Mover;
import muscleman.core.format.LevelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Pins each event's fields, its phase and its place in the batch, since embedders rely on all three. */
class EventsTest {
    @Test
    void aPushTurnsThePlayerThenMovesTheFarthestItemFirst() {
        World world = Rooms.alone("@bH~");
        int box = top(world, 1, 0);
        int heavy = top(world, 2, 0);
        assertEquals(
                List.of(
                        new Event.Turned(PLAYER, world.player(), GridDir.RIGHT),
                        new Event.Moved(PLAYER, heavy, at(2, 0), at(3, 0), Mover.PUSH),
                        new Event.Moved(PLAYER, box, at(1, 0), at(2, 0), Mover.PUSH),
                        new Event.Moved(PLAYER, world.player(), at(0, 0), at(1, 0), Mover.PLAYER),
                        new Event.Sank(ENVIRONMENTAL, heavy, at(3, 0))),
                play(world, "R"));
    }

    @ParameterizedTest
    @CsvSource({
        "#/@, NO_FOOTING, 0",
        "@, NO_FOOTING, -1",
        "~/@, NO_FOOTING, 0",
        "#/b/@, HARD_TERMINUS, 0",
        "b/b/@, HARD_TERMINUS, -1"
    })
    void aBlockedStepNamesTheCellInTheWay(String map, BlockReason reason, int y) {
        World world = Rooms.alone(map);
        assertEquals(
                List.of(new Event.MoveBlocked(PLAYER, world.player(), reason, at(0, y), GridDir.UP)), play(world, "U"));
    }

    @Test
    void aPushLimitIsItsOwnReason() {
        World world = World.of(LevelFiles.parse("{\"map\": [\"@\", \"b\", \"b\", \".\"], \"pushLimit\": 1}", "level"));
        assertEquals(
                List.of(new Event.MoveBlocked(PLAYER, world.player(), BlockReason.PUSH_LIMIT, at(0, 1), GridDir.DOWN)),
                play(world, "D"));
    }

    @ParameterizedTest
    @CsvSource({"./@, NOTHING_THERE", "H/@, NOT_LIFTABLE"})
    void aFailedGrabSaysWhy(String map, BlockReason reason) {
        World world = Rooms.alone(map);
        assertEquals(List.of(new Event.GrabFailed(PLAYER, world.player(), reason, at(0, 0))), play(world, "G"));
    }

    @Test
    void liftingABoxOffAPlateAndDroppingItWorksTheGate() {
        World world = Rooms.alone("pG/@.");
        int box = top(world, 0, 0);
        int plate = world.entityAt(0, 0, Component.PRESSURE_PLATE);
        int gate = top(world, 1, 0);
        assertEquals(
                List.of(
                        new Event.GrabAttached(PLAYER, world.player(), box),
                        new Event.PlateReleased(ENVIRONMENTAL, plate, at(0, 0)),
                        new Event.DoorClosed(ENVIRONMENTAL, gate, at(1, 0))),
                play(world, "G"));
        assertEquals(
                List.of(
                        new Event.GrabReleased(PLAYER, world.player(), box),
                        new Event.PlatePressed(ENVIRONMENTAL, plate, at(0, 0)),
                        new Event.DoorOpened(ENVIRONMENTAL, gate, at(1, 0))),
                play(world, "G"));
    }

    @Test
    void aSwingTellsItsArc() {
        World world = Rooms.alone("bd./@..");
        int box = top(world, 0, 0);
        int duck = top(world, 1, 0);
        assertEquals(
                List.of(
                        new Event.Moved(PLAYER, duck, at(1, 0), at(2, 0), Mover.SWING),
                        new Event.Moved(PLAYER, box, at(0, 0), at(1, 1), Mover.SWING),
                        new Event.Turned(PLAYER, world.player(), GridDir.RIGHT),
                        new Event.Swung(PLAYER, world.player(), box, at(0, 0), at(1, 0), at(1, 1))),
                play(world, "GE"));
    }

    @Test
    void aSmashNamesTheContentsThatCleanupSpawns() {
        World world = Rooms.alone("TBc#/@...");
        int box = top(world, 1, 0);
        int cauldron = top(world, 2, 0);
        List<Event> events = play(world, "GE");
        int duck = top(world, 1, 0);
        assertEquals(
                List.of(
                        new Event.SwingBlocked(PLAYER, world.player(), BlockReason.FIRST_LEG, at(3, 0), GridDir.RIGHT),
                        new Event.Smashed(PLAYER, box, at(1, 0), List.of(duck)),
                        new Event.Opened(PLAYER, cauldron, at(2, 0)),
                        new Event.ItemCollected(PLAYER, cauldron, "ghosts", at(2, 0)),
                        new Event.Destroyed(CLEANUP, box, EntityRecipe.BOX, at(1, 0), null),
                        new Event.Spawned(CLEANUP, duck, EntityRecipe.DUCK, at(1, 0))),
                events);
    }

    @Test
    void whatFollowsFromADestructionBelongsToCleanup() {
        World world = Rooms.alone("T./@p");
        int box = top(world, 1, 1);
        assertEquals(
                List.of(
                        new Event.SwingBlocked(PLAYER, world.player(), BlockReason.SECOND_LEG, at(1, 2), GridDir.RIGHT),
                        new Event.Smashed(PLAYER, box, at(1, 1), List.of()),
                        new Event.Destroyed(CLEANUP, box, EntityRecipe.BOX, at(1, 1), null),
                        new Event.PlateReleased(CLEANUP, world.entityAt(1, 1, Component.PRESSURE_PLATE), at(1, 1))),
                play(world, "GE"));
    }

    @Test
    void mixingNamesBothKeysAndTheResult() {
        World world = Rooms.alone("bHryH/@....");
        int red = top(world, 2, 0);
        int yellow = top(world, 3, 0);
        List<Event> events = play(world, "GE");
        int orange = top(world, 3, 0);
        assertEquals(
                List.of(
                        new Event.Combined(PLAYER, red, yellow, orange, at(3, 0)),
                        new Event.Destroyed(CLEANUP, red, EntityRecipe.KEY, at(2, 0), KeyColor.RED),
                        new Event.Destroyed(CLEANUP, yellow, EntityRecipe.KEY, at(3, 0), KeyColor.YELLOW),
                        new Event.Spawned(CLEANUP, orange, EntityRecipe.KEY, at(3, 0))),
                events.subList(1, events.size()));
    }

    @Test
    void machinesMoveAndUnlockInTheActorPhase() {
        World world = Rooms.alone("Zr.R@");
        int dozer = top(world, 0, 0);
        int key = top(world, 1, 0);
        int door = top(world, 3, 0);
        assertEquals(
                List.of(
                        new Event.Moved(ACTOR, key, at(1, 0), at(2, 0), Mover.BRAIN),
                        new Event.Moved(ACTOR, dozer, at(0, 0), at(1, 0), Mover.BRAIN)),
                play(world, "W"));
        assertEquals(
                List.of(
                        new Event.KeyConsumed(ACTOR, key, door, at(3, 0)),
                        new Event.DoorOpened(ACTOR, door, at(3, 0)),
                        new Event.Turned(ACTOR, dozer, GridDir.LEFT),
                        new Event.Destroyed(CLEANUP, key, EntityRecipe.KEY, at(2, 0), KeyColor.RED)),
                play(world, "W"));
    }

    @Test
    void readingGivesTheKeyAndTheText() {
        World world = Rooms.alone("n/@");
        assertEquals(List.of(new Event.Read(PLAYER, top(world, 0, 0), "hello", "Good day.")), play(world, "G"));
    }

    @Test
    void stairsAndExitsComeLastInCleanup() {
        World world = Rooms.yardAndCellar("s/@", "iE");
        int stairs = top(world, 0, 0);
        assertEquals(
                List.of(
                        new Event.Moved(PLAYER, world.player(), at(0, 1), at(0, 0), Mover.PLAYER),
                        new Event.LevelTransition(CLEANUP, stairs, "cellar", "in")),
                play(world, "U"));
        assertEquals(new Event.Finished(CLEANUP), play(world, "R").get(1));
    }

    @ParameterizedTest
    @CsvSource({"b./@S, i., NO_CARRYING", "b./@s, i#, NO_ROOM"})
    void blockedStairsSayWhy(String yard, String cellar, BlockReason reason) {
        World world = Rooms.yardAndCellar(yard, cellar);
        assertEquals(
                new Event.TransitionBlocked(CLEANUP, world.player(), reason, at(1, 1)),
                play(world, "GR").get(2));
    }

    @Test
    void everyWayOfReadingABatchAgrees() {
        EventBatch batch = Rooms.alone("@bH~").step(Input.RIGHT);
        List<Event> iterated = new ArrayList<>();
        batch.forEach(iterated::add);
        assertEquals(batch.copy(), iterated);
        assertEquals(
                batch.copy(),
                IntStream.range(0, batch.size()).mapToObj(batch::get).toList());
        assertEquals(EventType.SANK, batch.type(batch.size() - 1));
        assertFalse(batch.contains(EventType.FINISHED));
        assertEquals(batch.copy().toString(), batch.toString());
    }

    @ParameterizedTest
    @EnumSource(names = {"UNDO", "REDO", "RESTART", "RESET_ROOM"})
    void historyEmitsNothing(Input input) {
        World world = Rooms.alone("@b_..");
        play(world, "RRZ");
        assertTrue(world.step(input).isEmpty());
    }
}
