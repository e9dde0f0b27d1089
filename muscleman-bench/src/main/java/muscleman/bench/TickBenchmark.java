package muscleman.bench;

import java.util.concurrent.TimeUnit;
import muscleman.core.Input;
import muscleman.core.event.EventBatch;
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

/** The time of one input in each kind of play, with 1,000 steps of history kept. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class TickBenchmark {
    @Param
    public Activity activity;

    private World world;
    private Input[] tape;
    private int next;

    @Setup
    public void setUp() {
        world = activity.world();
        tape = activity.tape();
    }

    @Benchmark
    public EventBatch tick() {
        return world.step(tape[next++ & (tape.length - 1)]);
    }
}
