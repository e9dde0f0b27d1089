package muscleman.bench;

import java.util.concurrent.TimeUnit;
import muscleman.core.format.LevelFiles;
import muscleman.sim.Solution;
import muscleman.sim.Solver;
import muscleman.sim.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to find the fewest inputs in a room of each kind. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class SolverBenchmark {
    /** Rooms that take the solver's three kinds of move: walks, carried steps, and ticks of machines. */
    public enum Puzzle {
        SOKOBAN("########|#  .   #|# $ #$ #|#. @  .#|# $# $ #|#   .  #|########"),
        CARRYING("""
                {"goal": "plates", "map": ["_....._", ".b.+.b.", "...@...", ".b.+...", "......_"]}"""),
        MACHINES("""
                {"goal": "plates", "map": ["=..H..v", ".b.@..v", ".H.~..v", "......="]}""");

        private final String text;

        Puzzle(String text) {
            this.text = text;
        }
    }

    @Param
    public Puzzle puzzle;

    private World world;

    @Setup
    public void setUp() {
        world = World.of(LevelFiles.parse(puzzle.text, "puzzle"));
    }

    @Benchmark
    public Solution solve() {
        return Solver.create().solve(world);
    }
}
