package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import muscleman.core.Input;
import muscleman.core.event.EventType;
import muscleman.sim.testing.RandomInputs;
import muscleman.sim.testing.RandomLevels;
import muscleman.sim.testing.Snapshots;
import org.junit.jupiter.api.Test;

/** A world that nothing changes may be used from any number of threads. */
class ThreadsTest {
    private static final int THREADS = 4;

    @Test
    void threadsThatShareAWorldGetWhatOneThreadGets() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (long seed = 0; seed < 40; seed++) {
                // Two equal worlds, so that whatever is filled on demand is still empty in the shared one.
                World shared = played(seed);
                World alone = played(seed);
                CountDownLatch ready = new CountDownLatch(THREADS);
                List<Future<List<Object>>> results = new ArrayList<>();
                for (int i = 0; i < THREADS; i++) {
                    int thread = i;
                    results.add(threads.submit(() -> {
                        ready.countDown();
                        ready.await();
                        return explore(shared, thread);
                    }));
                }
                for (int i = 0; i < THREADS; i++) {
                    assertEquals(explore(alone, i), results.get(i).get(), "seed " + seed);
                }
                assertEquals(Snapshots.of(played(seed)), Snapshots.of(shared));
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aSolveIsNotUpsetByItsListenerSteppingTheWorld() {
        World world = Rooms.alone(".@..E");
        Solution solution = Solver.create()
                .cancelWhen(() -> world.step(Input.LEFT).contains(EventType.FINISHED))
                .solve(world);
        assertEquals(Rooms.at(0, 0), world.position(world.player()));
        assertEquals("RRR", Input.letters(solution.inputs()));
    }

    private static World played(long seed) {
        World world = World.of(RandomLevels.any(seed));
        RandomInputs.withHistory(seed, 30).forEach(world::step);
        return world;
    }

    private static List<Object> explore(World world, int thread) {
        List<Object> seen = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            World copy = world.copy();
            for (Input input : RandomInputs.all(10L * thread + round, 20)) {
                seen.add(copy.step(input).copy());
            }
            seen.add(Snapshots.of(copy));
            seen.add(Snapshots.of(world.view()));
        }
        return seen;
    }
}
