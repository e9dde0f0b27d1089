package muscleman.sim;

import static muscleman.sim.Rooms.play;
import static muscleman.sim.Rooms.top;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventHandler;
import muscleman.core.event.EventType;
import muscleman.core.event.Phase;
import muscleman.sim.testing.Snapshots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wrong call fails at once, says why, and leaves the world as it was. */
class MisuseTest {
    private final World world = Rooms.alone("@a#../~_...");

    @ParameterizedTest
    @EnumSource
    void aBatchIsStaleAfterAnyInput(Input input) {
        EventBatch batch = world.step(Input.RIGHT);
        List<Event> kept = batch.copy();
        String text = kept.toString();
        world.step(input);
        for (Executable use : List.<Executable>of(
                batch::size,
                batch::copy,
                batch::iterator,
                () -> batch.get(0),
                () -> batch.type(0),
                () -> batch.dispatch(new EventHandler() {}))) {
            assertRefused(IllegalStateException.class, "stale", use);
        }
        assertEquals(text, kept.toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 64, 66, 68, 100, 256, 1000, 1024})
    void aBatchIsStaleManyStepsLater(int steps) {
        EventBatch batch = world.step(Input.RIGHT);
        for (int i = 0; i < steps; i++) {
            world.step(Input.WAIT);
        }
        assertRefused(IllegalStateException.class, "stale", batch::size);
    }

    @Test
    void aBatchIsStaleAfterASpawn() {
        EventBatch batch = world.step(Input.RIGHT);
        world.spawn(EntityRecipe.BOX, 4, 0);
        assertRefused(IllegalStateException.class, "stale", batch::size);
    }

    @Test
    void aBatchHasNoEventPastItsEnd() {
        EventBatch batch = world.step(Input.RIGHT);
        assertThrows(IndexOutOfBoundsException.class, () -> batch.get(batch.size()));
        assertThrows(IndexOutOfBoundsException.class, () -> batch.type(-1));
    }

    @Test
    void aHandlerCannotChangeTheWorld() {
        EventBatch batch = world.step(Input.LEFT);
        for (Runnable change :
                List.<Runnable>of(() -> world.step(Input.UNDO), () -> world.spawn(EntityRecipe.BOX, 4, 0))) {
            assertRefused(
                    IllegalStateException.class,
                    "inside an event handler",
                    () -> batch.dispatch(new EventHandler() {
                        @Override
                        public void onTurned(Phase phase, int entity, GridDir facing) {
                            change.run();
                        }
                    }));
        }
        assertTrue(world.step(Input.RIGHT).contains(EventType.ITEM_COLLECTED));
    }

    @Test
    void aDestroyedEntityCannotBeAskedAboutUntilUndoBringsItBack() {
        int apple = top(world, 1, 0);
        play(world, "R");
        assertRefused(IllegalArgumentException.class, "destroyed", () -> world.position(apple));
        play(world, "Z");
        assertEquals(EntityRecipe.APPLE, world.recipe(apple));
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, WorldView.NONE, 1, 3, 1000})
    void anIdThatWasNeverGivenIsRefused(int id) {
        assertFalse(world.exists(id));
        assertRefused(IllegalArgumentException.class, "no entity has the id " + id, () -> world.recipe(id));
    }

    @ParameterizedTest
    @CsvSource({
        "BOX, 5, 0, off the map",
        "BOX, 2, 0, both are solid",
        "BOX, 0, 0, both are solid",
        "PLATE, 0, 1, bare floor",
        "EXIT, 1, 1, one fixture",
        "KEY, 4, 0, color",
        "PLAYER, 4, 0, only one player"
    })
    void aSpawnThatDoesNotFitIsRefused(EntityRecipe recipe, int x, int y, String cause) {
        assertRefused(IllegalArgumentException.class, cause, () -> world.spawn(recipe, x, y));
        assertFalse(world.canUndo());
    }

    @Test
    void otherWrongArgumentsAreNamed() {
        assertRefused(IllegalArgumentException.class, "no facing", () -> world.facing(top(world, 1, 0)));
        assertRefused(IllegalArgumentException.class, "attic", () -> world.entitiesIn("attic"));
        assertRefused(NullPointerException.class, "input", () -> world.step(null));
        assertRefused(IllegalArgumentException.class, "-1 steps", () -> world.limitHistory(-1));
    }

    private void assertRefused(Class<? extends RuntimeException> type, String cause, Executable call) {
        String before = Snapshots.of(world);
        String message = assertThrows(type, call).getMessage();
        assertTrue(message.contains(cause), message);
        assertEquals(before, Snapshots.of(world));
    }
}
