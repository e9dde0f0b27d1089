package muscleman.render.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import muscleman.core.text.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no window, run from the packaged jar. */
class PackagedCommandsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"check a.json", "replay a.json --inputs R", "convert a.json", "pipe", "--help"})
    void noNativeLibraryIsLoaded(String command) throws Exception {
        Files.writeString(folder.resolve("a.json"), "{\"map\": [\"@E\"]}");
        Ran ran = java("-Xlog:class+load:file=classes.log", "{\"load\": \"a.json\"}\n{\"input\": \"R\"}", command);
        assertEquals(List.of(0, ""), List.of(ran.status(), ran.err()));
        String classes = Files.readString(folder.resolve("classes.log"));
        assertTrue(classes.contains(Main.class.getName()));
        assertFalse(classes.contains("org.lwjgl.") || classes.contains(" java.awt.Toolkit"));
    }

    @Test
    void textIsUtf8WhateverTheLocale() throws Exception {
        Ran ran = java("-Dfile.encoding=US-ASCII", "{\"load\": {\"id\": \"é鴨\", \"map\": [\"@\"]}}", "pipe");
        assertTrue(ran.out().contains("\"level\":\"é鴨\""), ran.out());
    }

    @Test
    void runningOutOfMemoryIsOneSentenceOrTwo() throws Exception {
        writeText(30 << 20);
        assertEquals(
                new Ran(1, "", Failures.describe(new OutOfMemoryError()) + "\n"), java("-Xmx24m", "", "check a.json"));
    }

    @Test
    void theLargestFileLoadsInASmallHeap() throws Exception {
        writeText(Limits.FILE_BYTES - 100);
        assertEquals(new Ran(0, "a.json: ok, 1 level\n", ""), java("-Xmx512m", "", "check a.json"));
    }

    @Test
    void theJarKnowsItsVersion() throws Exception {
        assertTrue(java("-Xmx64m", "", "--version").out().matches("muscleman \\d+\\.\\d+\\.\\d+\\S*\n"));
    }

    private void writeText(int length) throws IOException {
        Files.writeString(
                folder.resolve("a.json"), "{\"map\": [\"@\"], \"texts\": {\"a\": \"鴨" + "x".repeat(length) + "\"}}");
    }

    private Ran java(String option, String input, String arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, option, "-jar", System.getProperty("muscleman.jar")));
        command.addAll(List.of(arguments.split(" ", -1)));
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        process.environment().put("LC_ALL", "C");
        return Ran.process(process, input, folder);
    }
}
