package muscleman.sim.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The programs in docs/examples, and the page that shows them. */
final class Examples {
    static final Path FOLDER = Path.of("../docs/examples").toAbsolutePath();

    private Examples() {}

    /** Returns what the page's code blocks in a language hold. */
    static List<String> blocks(String language) throws IOException {
        String page = Files.readString(FOLDER.resolveSibling("embedding.md")).replace("\r\n", "\n");
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    static void assertShown(String output) throws IOException {
        assertTrue(blocks("text").contains(output), "docs/embedding.md does not show:\n" + output);
    }

    /** Runs a tool of a JDK, which must succeed, and returns all that it printed on either stream. */
    static String run(Path jdk, Path folder, String tool, Object... arguments)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(jdk.resolve("bin").resolve(tool).toString()));
        Arrays.stream(arguments).forEach(argument -> command.add(argument.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // Java prints a notice about each of these.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).replace("\r\n", "\n");
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    static String pathOf(Stream<Path> entries) {
        return entries.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
