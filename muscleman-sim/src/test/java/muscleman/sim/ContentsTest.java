package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Property;
import muscleman.core.text.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentsTest {
    private static final EntitySpec MIXED = boxOf(
            new Content(EntitySpec.of(EntityRecipe.APPLE), 6),
            new Content(EntitySpec.of(EntityRecipe.DUCK), 3),
            new Content(null, 1));

    @Test
    void contentsFollowTheirWeightsAcrossCells() {
        assertFollowWeights(smashRow(MIXED, 7, "row", 1000, "GE"));
    }

    @Test
    void contentsFollowTheirWeightsAcrossSeeds() {
        assertFollowWeights(LongStream.range(0, 1000)
                .mapToObj(seed -> smashRow(MIXED, seed, "row", 1, "GE"))
                .collect(Collectors.joining()));
    }

    @Test
    void aBoxOutOfABoxDrawsOnItsOwn() {
        EntitySpec outer = boxOf(new Content(MIXED, 1));
        String inner = smashRow(outer, 7, "row", 1000, "GEE");
        assertFollowWeights(inner);
        assertNotEquals(smashRow(MIXED, 7, "row", 1000, "GE"), inner);
    }

    /** Saves and published solutions depend on these draws, so a failure here is never cured by new values. */
    @ParameterizedTest
    @CsvSource({
        "0, row, daaaaadaaddaaaadaaaddddd",
        "1, row, d.dad.ddaadadaadd..dadaa",
        "-5, row, aadadaadd.daddaa.aadaadd",
        "0, cellar, da.daaaaadaaaaaadaadaa.."
    })
    void knownSeedsGiveKnownContents(long seed, String level, String contents) {
        assertEquals(contents, smashRow(MIXED, seed, level, 24, "GE"));
    }

    @Test
    void aBoxOutOfABoxHasKnownContentsToo() {
        assertEquals("addadaaaaa.daaa..dda..aa", smashRow(boxOf(new Content(MIXED, 1)), 0, "row", 24, "GEE"));
    }

    @Test
    void undoAndRestartDoNotDrawAgain() {
        assertEquals(smashRow(MIXED, 3, "row", 24, "GE"), smashRow(MIXED, 3, "row", 24, "GEZEXWGE"));
    }

    @Test
    void aBoxKeepsItsContentsWhereverItIsSmashed() {
        for (long seed = 0; seed < 30; seed++) {
            LevelDescriptor level = LevelDescriptor.builder("row", 3, 2)
                    .add(EntitySpec.of(EntityRecipe.PLAYER).with(Property.FACING, GridDir.UP), 0, 1)
                    .add(EntityRecipe.HAMMER, 0, 0)
                    .add(MIXED, 1, 0)
                    .build();
            World world = World.of(PackDescriptor.of("pack", "row", seed, List.of(level)));
            Rooms.play(world, "GRE");
            assertEquals(smashRow(MIXED, seed, "row", 1, "GE"), letter(world, 2));
        }
    }

    private static void assertFollowWeights(String thousand) {
        // Each margin is about three and a half standard deviations.
        assertEquals(600.0, (double) thousand.chars().filter(c -> c == 'a').count(), 55);
        assertEquals(300.0, (double) thousand.chars().filter(c -> c == 'd').count(), 50);
        assertEquals(100.0, (double) thousand.chars().filter(c -> c == '.').count(), 33);
    }

    /** Plays beside a hammer and a jammed row of boxes, and returns the first letter of what each cell then holds. */
    private static String smashRow(EntitySpec box, long seed, String id, int boxes, String letters) {
        LevelBuilder level = LevelDescriptor.builder(id, boxes + 1, 2)
                .add(EntitySpec.of(EntityRecipe.PLAYER).with(Property.FACING, GridDir.UP), 0, 1)
                .add(EntityRecipe.HAMMER, 0, 0);
        IntStream.rangeClosed(1, boxes).forEach(x -> level.add(box, x, 0));
        World world = World.of(PackDescriptor.of("pack", id, seed, List.of(level.build())));
        Rooms.play(world, letters);
        return IntStream.rangeClosed(1, boxes).mapToObj(x -> letter(world, x)).collect(Collectors.joining());
    }

    private static String letter(World world, int x) {
        int item = world.entityAt(x, 0, Component.PUSHABLE);
        return item == WorldView.NONE ? "." : Words.of(world.recipe(item)).substring(0, 1);
    }

    private static EntitySpec boxOf(Content... contents) {
        return EntitySpec.of(EntityRecipe.BOX).with(Property.CONTENTS, List.of(contents));
    }
}
