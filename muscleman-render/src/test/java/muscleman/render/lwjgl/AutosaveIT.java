package muscleman.render.lwjgl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.sim.Saves;
import muscleman.sim.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What real keys in a real window leave on the disk. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AutosaveIT {
    private static final String JAR = System.getProperty("muscleman.jar");
    private static final String LETTERS = "RRGDQRRUELWDGRRDZZYLLUXRGEDDRRZUNDRRUGQQLDZRWRUGDL";
    private static final Map<Character, String> KEYS = Map.ofEntries(
            Map.entry('U', "Up"),
            Map.entry('D', "Down"),
            Map.entry('L', "Left"),
            Map.entry('R', "Right"),
            Map.entry('G', "space"),
            Map.entry('Q', "q"),
            Map.entry('E', "e"),
            Map.entry('W', "period"),
            Map.entry('Z', "z"),
            Map.entry('Y', "y"),
            Map.entry('X', "r"),
            Map.entry('N', "shift+r"));

    /** The dozer moves in every tick, so that no press can be lost or doubled unseen. */
    private static final String WORKS = """
            {"name": "Works", "map": [
              "###########",
              "#@b...a...#",
              "#..T..H~..#",
              "#.b..._.G.#",
              "#..>>.....#",
              "###########",
              "#Z........#"],
             "legend": {"Z": {"type": "dozer", "properties": {"facing": "right"}}}}
            """;

    @TempDir
    Path folder;

    @Test
    void fiftyKeyPressesSixtyMillisecondsApartLeaveTheSameAutosaveAsReplay() throws Exception {
        assertEquals(50, LETTERS.length());
        Path level = Files.writeString(folder.resolve("works.json"), WORKS);
        World world = World.of(LevelFiles.read(level));
        Input.parse(LETTERS).forEach(world::step);
        Path expected = folder.resolve("expected");
        Saves.save(world, expected);
        try (VirtualDisplay display = new VirtualDisplay(folder)) {
            Process game = play(display, level);
            List<String> keys = new ArrayList<>(List.of("key", "--delay", "0"));
            LETTERS.chars()
                    .forEach(letter ->
                            keys.addAll(List.of(KEYS.get((char) letter), "sleep", "0.06", "key", "--delay", "0")));
            display.xdotool(keys.subList(0, keys.size() - 3).toArray(String[]::new));
            VirtualDisplay.await(
                    "the autosave",
                    () -> slot().map(slot -> sameFile(slot, expected, "meta.json"))
                            .orElse(false));
            game.destroyForcibly().waitFor();
        }
        Path slot = slot().orElseThrow();
        assertTrue(sameFile(slot, expected, "world.json") && sameFile(slot, expected, "history.json"));
        String requests = new Gson().toJson(Map.of("load", level.toString())) + "\n"
                + new Gson().toJson(Map.of("restore", slot.toString()));
        assertEquals(
                JsonParser.parseString(run("", "replay", level.toString(), "--inputs", LETTERS, "--json")),
                JsonParser.parseString(run(requests, "pipe").lines().toList().get(1))
                        .getAsJsonObject()
                        .get("state"));
    }

    @Test
    void theLastMoveIsSavedWhenTheProcessIsToldToEnd() throws Exception {
        Path level = Files.writeString(folder.resolve("works.json"), WORKS);
        try (VirtualDisplay display = new VirtualDisplay(folder)) {
            Process game = play(display, level);
            // The pause menu's title shows that the move before it has been played.
            display.xdotool("key", "Right", "Escape", "search", "--sync", "--name", "^Paused");
            game.destroy();
            game.waitFor();
        }
        assertEquals(
                1,
                Saves.restore(LevelFiles.read(level), slot().orElseThrow())
                        .world()
                        .moves());
        assertEquals("", Files.readString(folder.resolve("output")));
    }

    private Process play(VirtualDisplay display, Path level) throws Exception {
        Process game = display.start(VirtualDisplay.java(
                        "-jar",
                        JAR,
                        level.toString(),
                        "--save-dir",
                        folder.resolve("saves").toString())
                .redirectOutput(folder.resolve("output").toFile()));
        VirtualDisplay.await("the window", () -> {
            assertTrue(game.isAlive(), Files.readString(folder.resolve("output")));
            return !display.xdotool("search", "--onlyvisible", "--name", "^Works - Muscleman$")
                    .isEmpty();
        });
        return game;
    }

    private Optional<Path> slot() throws IOException {
        return Slots.first(folder.resolve("saves"));
    }

    private static boolean sameFile(Path one, Path other, String name) {
        try {
            return Files.mismatch(one.resolve(name), other.resolve(name)) < 0;
        } catch (IOException e) {
            return false;
        }
    }

    private static String run(String input, String... arguments) throws IOException {
        ProcessBuilder command = VirtualDisplay.java("-jar", JAR);
        command.command().addAll(List.of(arguments));
        Process process = command.start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
