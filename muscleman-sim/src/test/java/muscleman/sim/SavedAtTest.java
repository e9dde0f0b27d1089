package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedAtTest {
    @Test
    void aSlotThatHasLostItsSummaryIsDatedByItsOtherFiles(@TempDir Path slot) throws IOException {
        Instant written = Instant.parse("2024-05-06T07:08:10Z");
        Files.setLastModifiedTime(Files.writeString(slot.resolve("world.json"), "{}"), FileTime.from(written));

        assertEquals(Optional.of(written), Saves.savedAt(slot));
    }
}
