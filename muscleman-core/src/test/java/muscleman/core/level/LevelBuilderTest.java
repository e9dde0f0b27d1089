package muscleman.core.level;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.KeyColor;
import org.junit.jupiter.api.Test;

class LevelBuilderTest {
    @Test
    void theOrderOfPlacingDoesNotMatter() {
        assertEquals(
                room().add(EntityRecipe.BOX, 1, 0).add(EntityRecipe.PLATE, 1, 0).build(),
                room().add(EntityRecipe.PLATE, 1, 0).add(EntityRecipe.BOX, 1, 0).build());
    }

    @Test
    void everyMistakeInCodeIsReportedAtOnce() {
        LevelBuilder level = room().pushLimit(0).add(EntityRecipe.BOX, 3, 0).add(EntityRecipe.KEY, 1, 0);
        assertEquals("""
                room: pushLimit: must be at least 1, not 0
                room: cell (3,0): box is off the map, which is 3 by 1
                room: cell (1,0): key needs the property "color\"""", assertThrows(LevelException.class, level::build).getMessage());
    }

    @Test
    void aRecipeTakesOnlyItsOwnProperties() {
        EntitySpec box = EntitySpec.of(EntityRecipe.BOX);
        assertThrows(IllegalArgumentException.class, () -> box.with(Property.COLOR, KeyColor.RED));
    }

    @Test
    void aLevelTakenOutOfItsPackKeepsTheSeed() {
        PackDescriptor alone =
                PackDescriptor.of("pack", "room", 5, List.of(room().build())).only("room");
        assertTrue(alone.isAlone());
        assertEquals(5, alone.seed());
    }

    private static LevelBuilder room() {
        return LevelDescriptor.builder("room", 3, 1).add(EntityRecipe.PLAYER, 0, 0);
    }
}
