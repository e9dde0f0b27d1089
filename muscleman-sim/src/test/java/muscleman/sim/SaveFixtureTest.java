package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import muscleman.core.EntityRecipe;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.PackDescriptor;
import org.junit.jupiter.api.Test;

/** Every later build must open this slot, so its files are never written again. */
class SaveFixtureTest {
    private static final Path FIXTURE = Path.of("src/test/resources/saves/version-1");
    private static final String PLAYED = "UGEDEDRRRRRDRRRDU";

    @Test
    void aVersionOneSlotOpensAsItWasPlayedWithItsRestartPointAndItsUndo() throws IOException {
        PackDescriptor pack = LevelFiles.read(FIXTURE.resolve("pack.json"));
        Saves.Restored restored = Saves.restore(pack, FIXTURE.resolve("slot"));
        World world = restored.world();
        assertEquals(List.of(), restored.notices());
        assertEquals(Map.of("apples", 1, "ghosts", 1), world.counters());
        assertTrue(world.finished());
        assertEquals(EntityRecipe.HAMMER, world.recipe(world.carried()));

        World played = Saving.play(World.of(pack), PLAYED);
        assertEquals(Saving.everything(played), Saving.everything(world));
        while (played.canUndo()) {
            assertEquals(Saving.everything(Saving.play(played, "Z")), Saving.everything(Saving.play(world, "Z")));
        }
    }
}
