package muscleman.sim;

import static muscleman.sim.Saving.everything;
import static muscleman.sim.Saving.files;
import static muscleman.sim.Saving.play;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import muscleman.core.level.PackDescriptor;
import muscleman.sim.testing.RandomLevels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFailuresTest {
    private static final PackDescriptor PACK = TwoRooms.of("b", "");

    @TempDir
    Path slot;

    private final World first = play(World.of(PACK), "R");
    private final World second = play(World.of(PACK), "RR");
    private final World third = play(World.of(PACK), "RRDLLD");

    @Test
    void whicheverWritesOfTwoSavesInARowFailTheSlotIsTheOldStateOrTheNew() throws IOException {
        int failures = 0;
        for (int one = 0; ; one++) {
            boolean secondSaved = false;
            boolean thirdSaved = false;
            for (int two = 0; !thirdSaved; two += 1 + one % 3) {
                Path folder = slot.resolve(one + "-" + two);
                Saving.save(first, folder);
                secondSaved = saveFailingFrom(one, second, folder);
                String before = opensAs(folder, secondSaved ? second : first, second);
                thirdSaved = saveFailingFrom(two, third, folder);
                String after = opened(folder);
                assertTrue(after.equals(everything(third)) || (!thirdSaved && after.equals(before)), folder.toString());
                Saving.save(first, folder);
                opensAs(folder, first, first);
                assertEquals(6, files(folder).size(), () -> "two copies and no litter in " + folder);
                failures++;
            }
            if (secondSaved) {
                break;
            }
        }
        assertTrue(failures > 60, "failures tried: " + failures);
    }

    @Test
    void whicheverWriteOfAFirstSaveFailsTheSlotIsEmptyOrWhole() throws IOException {
        boolean saved = false;
        for (int write = 0; !saved; write++) {
            Path folder = slot.resolve("" + write);
            saved = saveFailingFrom(write, first, folder);
            if (saved || Saves.savedAt(folder).isPresent()) {
                opensAs(folder, first, first);
            }
            Saving.save(second, folder);
            opensAs(folder, second, second);
        }
    }

    @Test
    void whicheverWriteOverADamagedSlotFailsTheGoodCopyAndTheDamagedOneRemain() throws IOException {
        boolean saved = false;
        for (int write = 0; !saved; write++) {
            Path folder = slot.resolve("" + write);
            Saving.save(first, folder);
            Saving.save(second, folder);
            Files.writeString(folder.resolve("world.json"), "my notes");
            saved = saveFailingFrom(write, third, folder);
            String state = everything(Saves.restore(PACK, folder).world());
            assertTrue(state.equals(everything(third)) || (!saved && state.equals(everything(first))));
            assertTrue(files(folder).containsValue("my notes"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "meta.json,cut", "meta.json,empty", "meta.json,delete", "meta.json,edit", "meta.json,folder",
        "world.json,cut", "world.json,empty", "world.json,delete", "world.json,edit", "world.json,folder",
        "history.json,cut", "history.json,empty", "history.json,delete", "history.json,edit", "history.json,folder"
    })
    void aDamagedSlotFallsBackSaysSoAndIsKept(String name, String harm) throws IOException {
        Saves.save(first, slot);
        Saves.save(second, slot);
        Path file = slot.resolve(name);
        String text = Files.readString(file);
        switch (harm) {
            case "cut" -> Files.writeString(file, text.substring(0, text.length() / 2));
            case "empty" -> Files.writeString(file, "");
            case "edit" -> Files.writeString(file, text.replaceFirst("yard", "cellar"));
            case "delete" -> Files.delete(file);
            default -> {
                Files.delete(file);
                Files.createDirectory(file);
            }
        }
        Map<String, String> damaged = files(slot);

        Saves.Restored restored = Saves.restore(PACK, slot);
        assertEquals(everything(first), everything(restored.world()));
        assertTrue(
                restored.notices().get(0).contains("damaged (" + name),
                restored.notices().toString());
        assertEquals(damaged, files(slot), "restoring writes nothing");

        Saves.save(third, slot);
        opensAs(slot, third, third);
        for (String kept : List.of("meta.json", "world.json", "history.json")) {
            assertEquals(damaged.get(kept), files(slot).get("damaged-1/" + kept));
        }
        Files.delete(slot.resolve("world.json"));
        assertEquals(
                everything(first),
                everything(Saves.restore(PACK, slot).world()),
                "the good copy is still the fallback");
    }

    @Test
    void aDamagedSlotWithNoEarlierCopyIsAClearError() throws IOException {
        Saves.save(first, slot);
        Files.writeString(slot.resolve("world.json"), "{");
        assertEquals(
                "Cannot open the save in " + slot
                        + ": it is damaged (world.json does not match its checksum), and has no earlier good copy.",
                assertThrows(IOException.class, () -> Saves.restore(PACK, slot)).getMessage());
    }

    @Test
    void otherLineEndsAndEncodingsAreNoDamage() throws IOException {
        Saves.save(first, slot);
        for (String name : List.of("meta.json", "world.json", "history.json")) {
            Path file = slot.resolve(name);
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), StandardCharsets.UTF_16);
        }
        opensAs(slot, first, first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "99", "123456789012345"})
    void aNewerVersionIsRefusedByNameAndLeftUntouched(String version) throws IOException {
        Saves.save(first, slot);
        Saves.save(second, slot);
        Files.delete(slot.resolve("slot.lock"));
        Files.writeString(slot.resolve("meta.json"), "{\"later\": [], \"saveVersion\": " + version + "}");
        assertRefusedBothWays(third, "saveVersion " + version + ", from a newer Muscleman");
        assertFalse(Files.exists(slot.resolve("slot.lock")));
    }

    @Test
    void aSlotOfAnotherPackOrLevelIsRefusedAndLeftUntouched() throws IOException {
        Saves.save(first, slot);
        assertRefusedBothWays(
                World.of(RandomLevels.pack(1, 5, 2)),
                "it is a save of the pack \"Two rooms\", not of the pack \"random 1\"");
        assertRefusedBothWays(World.of(PACK.only("yard")), "not of the level \"yard\"");
    }

    @Test
    void aFolderWhoseWorldJsonIsSomethingElseIsNotWrittenIn() throws IOException {
        Files.writeString(slot.resolve("world.json"), "{\"map\": [\"@E\"]}");
        Map<String, String> before = files(slot);
        for (int tries = 0; tries < 2; tries++) {
            assertTrue(assertThrows(IOException.class, () -> Saves.save(first, slot))
                    .getMessage()
                    .contains("not a save's"));
        }
        assertEquals(before, files(slot));
    }

    @Test
    void aMissingAnEmptyAndAnImpossibleFolderAreClearErrors() throws IOException {
        Path file = Files.writeString(slot.resolve("file"), "");
        assertTrue(assertThrows(IOException.class, () -> Saves.restore(PACK, slot))
                .getMessage()
                .endsWith("it holds no save."));
        assertTrue(assertThrows(IOException.class, () -> Saves.restore(PACK, slot.resolve("none")))
                .getMessage()
                .endsWith("there is no such folder."));
        assertTrue(assertThrows(IOException.class, () -> Saves.save(first, file))
                .getMessage()
                .endsWith("it is a file, not a folder."));
        assertTrue(assertThrows(IOException.class, () -> Saves.save(first, file.resolve("below")))
                .getMessage()
                .startsWith("Cannot save in "));
    }

    @Test
    void aSlotThatOneGameHoldsCanBeReadButNotWrittenByAnother() throws IOException {
        try (Saves.Slot other = Saves.slot(slot.resolve("."))) {
            try (Saves.Slot mine = Saves.slot(slot)) {
                mine.write(Saves.snapshot(first));
                assertFalse(other.claim());
                assertTrue(assertThrows(IOException.class, () -> other.write(Saves.snapshot(second)))
                        .getMessage()
                        .contains("another running game"));
                opensAs(slot, first, first);
            }
            assertTrue(other.claim());
        }
    }

    private void assertRefusedBothWays(World world, String cause) throws IOException {
        Map<String, String> before = files(slot);
        String restoring = assertThrows(IOException.class, () -> Saves.restore(world.pack(), slot))
                .getMessage();
        String saving =
                assertThrows(IOException.class, () -> Saves.save(world, slot)).getMessage();
        assertTrue(restoring.contains(cause), restoring);
        assertTrue(saving.contains(cause), saving);
        assertEquals(before, files(slot));
    }

    private static String opensAs(Path folder, World either, World or) throws IOException {
        String state = opened(folder);
        assertTrue(state.equals(everything(either)) || state.equals(everything(or)), folder.toString());
        return state;
    }

    private static String opened(Path folder) throws IOException {
        Saves.Restored restored = Saves.restore(PACK, folder);
        assertEquals(List.of(), restored.notices(), folder.toString());
        return everything(restored.world());
    }

    private static boolean saveFailingFrom(int write, World world, Path folder) {
        try (Saves.Slot slot = new Saves.Slot(folder, new FailingDisk(write))) {
            slot.write(Saves.snapshot(world));
            return true;
        } catch (IOException e) {
            assertEquals("Cannot save in " + folder + ": no space left on device.", e.getMessage());
            return false;
        }
    }

    /** Fails one write half way, and every one after it, as a kill, a full disk or a read-only folder would. */
    private static final class FailingDisk extends Saving.QuickDisk {
        private int left;

        FailingDisk(int good) {
            left = good;
        }

        @Override
        public void write(Path file, byte[] bytes) throws IOException {
            super.write(file, left > 0 ? bytes : Arrays.copyOf(bytes, bytes.length / 2));
            spend();
        }

        @Override
        public void move(Path from, Path to) throws IOException {
            spend();
            super.move(from, to);
        }

        @Override
        public void delete(Path file) throws IOException {
            spend();
            super.delete(file);
        }

        @Override
        public void makeFolder(Path folder) throws IOException {
            spend();
            super.makeFolder(folder);
        }

        @Override
        public void sync(Path folder) throws IOException {
            spend();
        }

        private void spend() throws IOException {
            if (left-- <= 0) {
                throw new IOException("No space left on device");
            }
        }
    }
}
