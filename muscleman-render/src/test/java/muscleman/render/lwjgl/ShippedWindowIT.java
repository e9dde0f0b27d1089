package muscleman.render.lwjgl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays what is given to players, copied far from the checkout. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ShippedWindowIT {
    private static final Path JAR = Path.of(System.getProperty("muscleman.jar"));

    @TempDir
    Path folder;

    /** This Java, and every other of 17 or newer that is installed in the usual place. */
    static Set<Path> javas() throws IOException {
        Set<Path> homes =
                new TreeSet<>(Set.of(Path.of(System.getProperty("java.home")).toRealPath()));
        for (File home : Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release)
                    && Files.readAllLines(release).stream()
                            .anyMatch(line -> line.matches("JAVA_VERSION=\"(1[7-9]|[2-9]\\d)\\b.*"))) {
                homes.add(home.toPath().toRealPath());
            }
        }
        return homes;
    }

    @ParameterizedTest
    @MethodSource("javas")
    void theJarAlonePlaysTheCampaignWithNoWarning(Path javaHome) throws Exception {
        Files.copy(JAR, folder.resolve("the game.jar"));
        assertPlaysQuietly(command(javaHome.resolve("bin/java").toString(), "-jar", "the game.jar"));
    }

    @Test
    void theAppImagePlaysAndRunsCommandsWithNoJavaInstalled() throws Exception {
        String built = System.getProperty("muscleman.app");
        assumeTrue(built != null, "the app image is made only with -Papp");
        Path app = folder.resolve("My Games");
        assertEquals("", run(new ProcessBuilder("cp", "-R", built, app.toString())));
        String launcher = app.resolve("bin/Muscleman").toString();
        assertPlaysQuietly(command(launcher));

        // These need the modules for XML and for pictures.
        Files.writeString(folder.resolve("a.slc"), """
                <?xml version="1.0"?>
                <SokobanLevels><LevelCollection><Level Id="a"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
                </LevelCollection></SokobanLevels>
                """);
        run(command(launcher, "render", "a.slc", "-o", "a.png"));
        assertTrue(Files.size(folder.resolve("a.png")) > 0);
        assertTrue(Files.size(app.resolve("lib/app/licences/openal-soft.txt")) > 0);
        assertEquals(
                -1, Files.mismatch(app.resolve("lib/Muscleman.png"), JAR.resolveSibling("app-parts/Muscleman.png")));
        assertFalse(run(command(app.resolve("lib/runtime/bin/java").toString(), "--list-modules"))
                .contains("jdk.compiler"));
    }

    private void assertPlaysQuietly(ProcessBuilder command) throws Exception {
        Path output = folder.resolve("output");
        try (VirtualDisplay display = new VirtualDisplay(folder)) {
            Process game = display.start(command.redirectOutput(output.toFile()));
            for (String[] turn :
                    new String[][] {{"^Muscleman$", "Return"}, {". - Muscleman$", "Right Escape Up Return"}}) {
                VirtualDisplay.await(turn[0], () -> {
                    assertTrue(game.isAlive(), Files.readString(output));
                    return !display.xdotool("search", "--onlyvisible", "--name", turn[0])
                            .isEmpty();
                });
                display.xdotool(("key " + turn[1]).split(" ", -1));
            }
            assertEquals(0, game.waitFor());
        }
        assertEquals("", Files.readString(output));
        assertTrue(Files.exists(folder.resolve(".local/share/muscleman/campaign/Game 1/meta.json")));
    }

    /** Prepares a process that finds no program on its path, and whose home is the test's folder. */
    private ProcessBuilder command(String... words) {
        ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().clear();
        command.environment()
                .putAll(Map.of("HOME", folder.toString(), "PATH", folder.toString(), "ALSOFT_DRIVERS", "null"));
        return command.redirectErrorStream(true);
    }

    private static String run(ProcessBuilder command) throws Exception {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
