package muscleman.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import muscleman.sim.Solution;
import muscleman.sim.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavingAndSolvingTest {
    @ParameterizedTest
    @EnumSource(SolverBenchmark.Puzzle.class)
    void eachPuzzleIsSolvedAfterARealSearch(SolverBenchmark.Puzzle puzzle) {
        SolverBenchmark benchmark = new SolverBenchmark();
        benchmark.puzzle = puzzle;
        benchmark.setUp();
        Solution solution = benchmark.solve();
        assertTrue(solution.isOptimal() && solution.states() > 1000, solution + ", " + solution.states());
    }

    @Test
    void whatIsRestoredIsWhatWasSaved() throws IOException {
        SaveBenchmark benchmark = new SaveBenchmark();
        benchmark.scale = Scale.values()[0];
        benchmark.setUp();
        World restored = benchmark.restore();
        benchmark.tearDown();
        assertEquals(benchmark.world.stateHash(), restored.stateHash());
        assertTrue(restored.canUndo());
    }
}
