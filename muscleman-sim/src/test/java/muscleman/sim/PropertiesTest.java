package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongConsumer;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.event.Phase;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Placement;
import muscleman.sim.store.Store;
import muscleman.sim.testing.Invariants;
import muscleman.sim.testing.RandomInputs;
import muscleman.sim.testing.RandomLevels;
import muscleman.sim.testing.Snapshots;
import muscleman.sim.tick.Tick;
import org.junit.jupiter.api.Test;

/** Laws that hold for any world and any inputs, tried on seeded random ones. */
class PropertiesTest {
    private static final int WORLDS = 120;
    private static final int INPUTS = 60;

    @Test
    void equalWorldsGiveIdenticalBatches() {
        forEachSeed(seed -> {
            World first = World.of(RandomLevels.any(seed));
            World second = World.of(RandomLevels.any(seed));
            assertPlayAlike(first, second, RandomInputs.all(seed, INPUTS));
        });
    }

    @Test
    void undoRestoresTheStateBeforeAStepAndRedoTheStateAfter() {
        forEachSeed(seed -> {
            World world = World.of(RandomLevels.any(seed));
            for (Input input : RandomInputs.all(seed, INPUTS)) {
                String before = state(world);
                int steps = world.store().journal.steps();
                world.step(input);
                String after = state(world);
                if (input == Input.UNDO || input == Input.REDO) {
                    continue;
                }
                if (world.store().journal.steps() == steps) {
                    assertEquals(before, after, "a change that cannot be undone");
                } else {
                    world.step(Input.UNDO);
                    assertEquals(before, state(world));
                    world.step(Input.REDO);
                    assertEquals(after, state(world));
                }
            }
        });
    }

    @Test
    void undoingEverythingReturnsToTheStart() {
        forEachSeed(seed -> {
            World world = played(seed);
            while (world.canUndo()) {
                world.step(Input.UNDO);
            }
            assertEquals(state(World.of(world.pack())), state(world));
        });
    }

    @Test
    void aDetourThatIsUndoneLeavesNoTrace() {
        forEachSeed(seed -> {
            World wanderer = played(seed);
            int steps = wanderer.store().journal.steps();
            Input.parse(Input.letters(RandomInputs.ticks(-seed, INPUTS)) + "XN").forEach(wanderer::step);
            while (wanderer.store().journal.steps() > steps) {
                wanderer.step(Input.UNDO);
            }
            // Only the redo list may remember it.
            List<Input> later = RandomInputs.all(seed + WORLDS, INPUTS).stream()
                    .filter(input -> input != Input.REDO)
                    .toList();
            assertPlayAlike(played(seed), wanderer, later);
        });
    }

    @Test
    void aStateReachedByRedoPlaysLikeTheOriginal() {
        forEachSeed(seed -> {
            World replayed = played(seed);
            int steps = replayed.store().journal.steps();
            Input.parse("Z".repeat(steps) + "Y".repeat(steps)).forEach(replayed::step);
            assertPlayAlike(played(seed), replayed, RandomInputs.all(seed + WORLDS, INPUTS));
        });
    }

    @Test
    void aCopyPlaysLikeItsOriginalAndOwesItNothing() {
        forEachSeed(seed -> {
            World original = played(seed);
            World copy = original.copy();
            RandomInputs.all(-seed, INPUTS).forEach(original::step);
            assertPlayAlike(played(seed), copy, RandomInputs.all(seed + WORLDS, INPUTS));
        });
    }

    @Test
    void theKeptIndexTalliesAndHashEqualRebuiltOnes() {
        for (long seed = 0; seed < 10 * WORLDS; seed++) {
            World world = World.of(RandomLevels.any(seed));
            for (Input input : RandomInputs.all(seed, INPUTS)) {
                world.step(input);
                Store store = world.store();
                assertTrue(store.derivesSameAs(store.rebuiltFor(store.catalog)), "seed " + seed);
            }
        }
    }

    @Test
    void everyInputLeavesEveryLevelSettled() {
        for (long seed = 0; seed < 5 * WORLDS; seed++) {
            World world = World.of(RandomLevels.any(seed));
            for (Input input : RandomInputs.all(seed, INPUTS)) {
                world.step(input);
                Tick again = new Tick(new Store(world.store(), 0));
                again.settleEverything();
                assertFalse(again.store.journal.isOpen(), "seed " + seed + ", after " + input);
            }
        }
    }

    @Test
    void whateverIsSpawnedTheWorldStaysWholeAndSettled() {
        forEachSeed(seed -> {
            World world = World.of(RandomLevels.any(seed));
            Random random = new Random(seed);
            for (Input input : RandomInputs.all(seed, INPUTS)) {
                List<Placement> authored = world.level().placements();
                EntitySpec spec = authored.get(random.nextInt(authored.size())).spec();
                long before = world.stateHash();
                try {
                    world.spawn(
                            spec,
                            random.nextInt(world.level().width()),
                            random.nextInt(world.level().height()));
                } catch (IllegalArgumentException refused) {
                    assertEquals(before, world.stateHash(), refused.getMessage());
                }
                world.step(input);
                Invariants.check(world);
                assertTrue(world.store().derivesSameAs(world.store().rebuiltFor(world.store().catalog)));
                Tick again = new Tick(new Store(world.store(), 0));
                again.settleEverything();
                assertFalse(again.store.journal.isOpen(), "unsettled after " + spec + " and " + input);
            }
        });
    }

    @Test
    void aBoundedHistoryUndoesJustItsLastSteps() {
        forEachSeed(seed -> {
            int limit = (int) (seed % 6);
            World bounded = World.of(RandomLevels.any(seed)).limitHistory(limit);
            World unlimited = World.of(bounded.pack());
            // Long enough for the journal to drop old steps several times.
            for (Input input : RandomInputs.ticks(seed, 1000)) {
                bounded.step(input);
                unlimited.step(input);
            }
            for (int i = 0; i < limit; i++) {
                assertPlayAlike(unlimited, bounded, List.of(Input.UNDO));
            }
            assertFalse(bounded.canUndo());
            assertPlayAlike(unlimited, bounded, Input.parse("Y".repeat(limit) + "X"));
        });
    }

    @Test
    void eventsComeInOrderOfPhaseAndTellOfEveryMove() {
        forEachSeed(seed -> {
            World world = World.of(RandomLevels.any(seed));
            for (Input input : RandomInputs.ticks(seed, INPUTS)) {
                Map<Integer, GridPos> told = positions(world);
                EventBatch batch = world.step(input);
                List<Phase> phases = batch.copy().stream().map(Event::phase).toList();
                assertEquals(phases.stream().sorted().toList(), phases);
                for (Event event : batch) {
                    if (event instanceof Event.Moved moved) {
                        assertEquals(told.put(moved.entity(), moved.to()), moved.from());
                    } else if (event instanceof Event.Spawned spawned) {
                        assertNull(told.put(spawned.entity(), spawned.cell()));
                    } else if (event instanceof Event.Destroyed destroyed) {
                        assertEquals(told.remove(destroyed.entity()), destroyed.cell());
                    }
                }
                if (!batch.contains(EventType.LEVEL_TRANSITION)) {
                    assertEquals(positions(world), told);
                }
            }
        });
    }

    private static Map<Integer, GridPos> positions(World world) {
        Map<Integer, GridPos> positions = new HashMap<>();
        Arrays.stream(world.entities()).forEach(entity -> positions.put(entity, world.position(entity)));
        return positions;
    }

    private static void assertPlayAlike(World expected, World actual, List<Input> inputs) {
        for (Input input : inputs) {
            assertEquals(expected.step(input).copy(), actual.step(input).copy());
            assertEquals(expected.stateHash(), actual.stateHash());
            assertEquals(expected.moves(), actual.moves());
        }
        assertEquals(state(expected), state(actual));
    }

    private static World played(long seed) {
        World world = World.of(RandomLevels.any(seed));
        RandomInputs.all(seed, INPUTS).forEach(world::step);
        return world;
    }

    private static String state(World world) {
        return Snapshots.of(world) + world.moves() + " moves, hash " + world.stateHash();
    }

    private static void forEachSeed(LongConsumer law) {
        for (long seed = 0; seed < WORLDS; seed++) {
            try {
                law.accept(seed);
            } catch (AssertionError | RuntimeException broken) {
                throw new AssertionError("seed " + seed + ": " + broken, broken);
            }
        }
    }
}
