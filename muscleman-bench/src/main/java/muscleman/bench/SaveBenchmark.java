package muscleman.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.sim.Saves;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to snapshot, save and restore a world with a long history. A save includes waiting for the disk. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls setUp.
public class SaveBenchmark {
    @Param
    public Scale scale;

    World world;
    private Path folder;

    @Setup
    public void setUp() throws IOException {
        world = World.of(scale.pack());
        new Random(1).ints(3000, 0, 4).forEach(dir -> world.step(Input.step(GridDir.values()[dir])));
        folder = Files.createTempDirectory("muscleman-slot");
        save();
    }

    @TearDown
    public void tearDown() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** The only part of an autosave that the game's own thread waits for. */
    @Benchmark
    public Saves.Snapshot snapshot() {
        return Saves.snapshot(world);
    }

    @Benchmark
    public void save() throws IOException {
        Saves.save(world, folder);
    }

    @Benchmark
    public World restore() throws IOException {
        return Saves.restore(world.pack(), folder).world();
    }
}
