package muscleman.render.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import muscleman.render.lwjgl.FirstThread;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that opens the window: on the thread that macOS asks for, and with failures caught and reported. */
abstract class WindowCommand implements Callable<Integer> {
    @Mixin
    SaveOptions saves = new SaveOptions();

    @Spec
    private @Nullable CommandSpec spec;

    /** Opens the window, and returns the exit status when it closes. */
    abstract int open(SafetyNet net);

    @Override
    public final Integer call() throws IOException, InterruptedException {
        if (FirstThread.isMissing()) {
            return FirstThread.restart(
                    Main.class,
                    requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
        }
        try (SafetyNet net = new SafetyNet(saves.folder(), commandLine().getErr())) {
            return net.run(() -> open(net));
        }
    }

    final CommandLine commandLine() {
        return requireNonNull(spec).commandLine();
    }
}
