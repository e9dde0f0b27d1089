package muscleman.render.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "pipe",
        description = "Run the simulation for another program: one JSON request a line in, one JSON reply a line out.",
        footer = {
            "%nRequests:",
            "  {\"load\": LEVEL or PACK or \"PATH\"}   replies {\"state\": ...}",
            "  {\"input\": \"LETTERS\"}                replies {\"events\": [...], \"state\": ...}",
            "  {\"save\": \"DIR\"}                     saves in that folder, and replies {\"state\": ...}",
            "  {\"restore\": \"DIR\"}                  opens that save over the loaded levels, and replies the same",
            "Anything wrong gets {\"error\": \"cause\"}, and changes nothing."
        })
final class PipeCommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        new PipeSession(requireNonNull(spec).commandLine().getOut())
                .serve(new RequestLines(requireNonNull(main).in()));
        return 0;
    }
}
