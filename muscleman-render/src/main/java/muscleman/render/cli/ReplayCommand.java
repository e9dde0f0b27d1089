package muscleman.render.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import muscleman.sim.World;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Play input letters with no window, and print the final board.",
        customSynopsis = "muscleman replay PATH (--inputs LETTERS | --inputs-file FILE) [OPTIONS]",
        footer = {
            "%nU D L R step, G grabs, Q and E swing, W waits, Z undoes, Y redoes, X restarts,",
            "N resets the room. Case and white space do not matter, and 3R means RRR."
        })
final class ReplayCommand implements Runnable {
    @Mixin
    private RequiredLevel levels = new RequiredLevel();

    @Mixin
    private WayIn start = new WayIn();

    @Option(names = "--inputs", paramLabel = "LETTERS", description = "The inputs to play.")
    private @Nullable String letters;

    @Option(names = "--inputs-file", paramLabel = "FILE", description = "A file of inputs, or - for standard input.")
    private @Nullable Path file;

    @Option(names = "--json", description = "Print the state as JSON instead.")
    private boolean json;

    @ParentCommand
    private @Nullable Main main;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        if ((letters == null) == (file == null)) {
            throw new ParameterException(requireNonNull(spec).commandLine(), "Give either --inputs or --inputs-file");
        }
        World world = start.world(levels.load());
        Letters.parse(letters != null ? letters : Letters.read(requireNonNull(file), requireNonNull(main).in())).forEach(world::step);
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        if (json) {
            StateJson.writeState(world, out);
            out.println();
        } else {
            TextBoard.print(world, out);
        }
    }
}
