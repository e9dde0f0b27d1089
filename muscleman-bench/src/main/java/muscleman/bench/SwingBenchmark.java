package muscleman.bench;

import java.util.concurrent.TimeUnit;
import muscleman.core.Input;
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

/** The time of one swing, together with the undo that sets it up again if it changed anything. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class SwingBenchmark {
    @Param
    public SwingRow row;

    /** The items in the line or, where the row squeezes, the squeezes. */
    @Param({"1", "8", "64"})
    public int line;

    World world;

    @Setup
    public void setUp() {
        world = row.world(line);
    }

    /** Returns the number of the swing's events. */
    @Benchmark
    public int swing() {
        int events = world.step(Input.SWING_RIGHT).size();
        if (row.changesTheWorld) {
            world.step(Input.UNDO);
        }
        return events;
    }
}
