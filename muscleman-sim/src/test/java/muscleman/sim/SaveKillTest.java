package muscleman.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muscleman.sim.Saving.everything;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import muscleman.core.level.PackDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveKillTest {
    private static final PackDescriptor PACK = TwoRooms.of("b", "");
    private static final String LAP = "RRRDLLLU";

    @TempDir
    Path slot;

    @Test
    void aRealProcessKilledWhileItSavesLeavesAWholeSaveAndNoLock() throws Exception {
        Random random = new Random(1);
        int moves = 0;
        for (int round = 0; round < Integer.getInteger("kills", 3); round++) {
            Process saver = startSaver();
            try (BufferedReader out = new BufferedReader(new InputStreamReader(saver.getInputStream(), UTF_8));
                    Saves.Slot rival = Saves.slot(slot)) {
                int told = Integer.parseInt(out.readLine());
                assertEquals(moves + 1, told, "the saver carries on from the last save");
                assertFalse(rival.claim(), "the slot is the other process's");
                for (int reads = 1 + random.nextInt(20); reads > 0; reads--) {
                    wholeSave();
                }
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                for (String line = out.readLine(); line != null; line = out.readLine()) {
                    told = Math.max(told, Integer.parseInt(line));
                }
                moves = wholeSave();
                assertTrue(moves == told || moves == told + 1, "saved " + told + " but opened " + moves);
                assertTrue(rival.claim());
            } finally {
                saver.destroyForcibly();
            }
        }
    }

    /** Opens the slot, perhaps in the middle of a save, and returns its count of moves. */
    private int wholeSave() throws IOException {
        Saves.Restored restored = Saves.restore(PACK, slot);
        assertEquals(List.of(), restored.notices());
        int moves = restored.world().moves();
        World expected = Saving.play(World.of(PACK), LAP.repeat(moves).substring(0, moves));
        assertEquals(everything(expected), everything(restored.world()));
        return moves;
    }

    private Process startSaver() throws IOException {
        String path =
                System.getProperty("jdk.module.path", "") + File.pathSeparator + System.getProperty("java.class.path");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", path, Saver.class.getName(), slot.toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    /** Plays and saves until it is killed or no one listens, and prints the count of moves after each save. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] args) throws IOException {
            PackDescriptor pack = TwoRooms.of("b", "");
            Path folder = Path.of(args[0]);
            World world = Saves.savedAt(folder).isPresent()
                    ? Saves.restore(pack, folder).world()
                    : World.of(pack);
            try (Saves.Slot slot = Saves.slot(folder)) {
                while (!System.out.checkError()) {
                    Saving.play(world, "" + LAP.charAt(world.moves() % LAP.length()));
                    slot.write(Saves.snapshot(world));
                    System.out.println(world.moves());
                }
            }
        }
    }
}
