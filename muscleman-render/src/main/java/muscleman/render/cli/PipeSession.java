package muscleman.render.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muscleman.core.Input;
import muscleman.core.event.Event;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import muscleman.sim.Saves;
import muscleman.sim.World;
import org.jspecify.annotations.Nullable;

/** The world behind the pipe. A request is checked in full before the world changes or any of its reply is written. */
final class PipeSession {
    private static final List<String> VERBS = List.of("load", "input", "save", "restore");

    private final PrintWriter out;
    private @Nullable World world;

    PipeSession(PrintWriter out) {
        this.out = out;
    }

    /** Answers each request with one line, until the requests end or nobody reads the replies. */
    void serve(RequestLines lines) throws IOException {
        // Asking for errors flushes the reply.
        while (!out.checkError() && lines.hasNext()) {
            try {
                answer(PipeRequest.parse(lines.next(), VERBS));
            } catch (Refusal | LevelException | InvalidPathException e) {
                out.print("{\"error\":" + StateJson.text(Failures.describe(e)) + "}");
            }
            out.print('\n');
        }
    }

    private void answer(PipeRequest request) {
        switch (request.verb()) {
            case "load" -> load(request);
            case "input" -> input(request.text());
            case "save" -> save(request.text());
            case "restore" -> restore(request.text());
            default -> throw new AssertionError(request.verb());
        }
    }

    private void load(PipeRequest request) {
        if (request.text().isEmpty()) {
            throw new Refusal("The path to load is empty.");
        }
        String source = request.isObject() ? "load" : request.text();
        List<Fault> leftOut = new ArrayList<>();
        try {
            PackDescriptor pack = request.isObject()
                    ? LevelFiles.parse(request.text(), source)
                    : LevelFiles.read(Path.of(source), leftOut::add);
            String level = request.level();
            world = World.of(level == null ? pack : LevelChoice.only(pack, level, source, leftOut));
        } catch (OutOfMemoryError e) {
            throw new Refusal(Failures.describe(e), e);
        }
        out.print('{');
        if (!leftOut.isEmpty()) {
            out.print("\"warnings\":"
                    + StateJson.text(leftOut.stream().map(Fault::toString).toList()) + ",");
        }
        endWithState();
    }

    private void input(String letters) {
        World playing = loaded();
        List<Input> inputs = Letters.parse(letters);
        out.print("{\"events\":[");
        String comma = "";
        for (Input input : inputs) {
            for (Event event : playing.step(input)) {
                out.print(comma + StateJson.event(event));
                comma = ",";
            }
        }
        out.print("],");
        endWithState();
    }

    private void save(String folder) {
        try {
            Saves.save(loaded(), slot(folder));
        } catch (IOException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        }
        out.print('{');
        endWithState();
    }

    private void restore(String folder) {
        Saves.Restored restored;
        try {
            restored = Saves.restore(loaded().pack(), slot(folder));
        } catch (IOException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw new Refusal(Failures.describe(e), e);
        }
        world = restored.world();
        out.print('{');
        if (!restored.notices().isEmpty()) {
            out.print("\"warnings\":" + StateJson.text(restored.notices()) + ",");
        }
        endWithState();
    }

    private static Path slot(String folder) {
        if (folder.isEmpty()) {
            throw new Refusal("The slot's folder is empty text: name a folder.");
        }
        return Path.of(folder);
    }

    private void endWithState() {
        out.print("\"state\":");
        StateJson.writeState(loaded(), out);
        out.print('}');
    }

    private World loaded() {
        if (world == null) {
            throw new Refusal("Nothing is loaded yet: send {\"load\": ...} first.");
        }
        return world;
    }
}
