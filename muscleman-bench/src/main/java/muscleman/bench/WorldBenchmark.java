package muscleman.bench;

import java.util.concurrent.TimeUnit;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.PackDescriptor;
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

/** The time to load a world from the text of its pack, and to copy one. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class WorldBenchmark {
    @Param
    public Scale scale;

    private String json;
    private World world;

    @Setup
    public void setUp() {
        PackDescriptor pack = scale.pack();
        json = LevelFiles.toJson(pack);
        world = World.of(pack);
    }

    @Benchmark
    public World load() {
        return World.of(LevelFiles.parse(json, "pack.json"));
    }

    @Benchmark
    public World copy() {
        return world.copy();
    }
}
