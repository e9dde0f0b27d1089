package muscleman.core.format;

import static muscleman.core.format.Reading.faults;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muscleman.core.EntityRecipe;
import muscleman.core.KeyColor;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Property;
import muscleman.core.text.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @Test
    void theLargestMapLoadsAndOneCellMoreDoesNot() {
        String rows = "'@" + ".".repeat(Limits.SIDE - 1) + "'," + "'',".repeat(Limits.SIDE - 1);
        LevelDescriptor level = Reading.level("{'map': [" + rows + "]}");
        assertEquals(List.of(Limits.SIDE, Limits.SIDE), List.of(level.width(), level.height()));
        assertEquals(
                List.of("t.json: line 1, map[1024]: the map has more than the limit of 1024 rows"),
                faults("{'map': [" + rows + "'']}"));
        assertEquals(
                List.of("t.json: line 1, map[0]: the map has more than the limit of 1024 columns"),
                faults("{'map': ['@" + ".".repeat(Limits.SIDE) + "']}"));
    }

    @Test
    void aPackHoldsSoManyLevelsAndNoMore() {
        assertEquals(
                Limits.LEVELS,
                Reading.pack(packOf(Limits.LEVELS, "'@'")).levels().size());
        assertEquals(
                List.of("t.json: line 1, levels[20000]: more than the limit of 20000 levels in all"),
                faults(packOf(Limits.LEVELS + 1, "'@'")));
    }

    @Test
    void shortRowsCannotAskForMoreCellsThanTheLimit() {
        assertEquals(
                List.of("t.json: line 1, levels[4].map: more than the limit of 4194304 cells in all"),
                faults(packOf(50, "'@" + ".".repeat(1023) + "'," + "'',".repeat(1023))));
    }

    @Test
    void aLegendCannotMultiplyPastTheLimitOfEntities() {
        String rows = ("'" + "x".repeat(100) + "',").repeat(100);
        assertEquals(
                List.of("t.json: line 1: more than the limit of 2097152 entities in all"),
                faults("{'map': [" + rows + "], 'legend': {'x': [" + "{'type': 'box'},".repeat(300) + "]}}"));
    }

    @Test
    void deepNestingIsRefusedBeforeItIsFollowed() {
        assertEquals(
                List.of("t.json: line 1, column 72: lists and objects are nested deeper than the limit of 64"),
                faults("{'map': " + "[".repeat(100_000)));
    }

    @Test
    void theDeepestBoxesThatCanBeMadeGoThroughEveryFormat() {
        EntitySpec spec = EntitySpec.of(EntityRecipe.KEY).with(Property.COLOR, KeyColor.RED);
        for (int depth = 0; depth < Limits.BOXES; depth++) {
            spec = EntitySpec.of(EntityRecipe.BOX).with(Property.CONTENTS, List.of(new Content(spec, 2)));
        }
        EntitySpec deepest = spec;
        LevelDescriptor level = LevelDescriptor.builder("deep", 2, 1)
                .add(EntityRecipe.PLAYER, 0, 0)
                .add(EntityRecipe.PLATE, 1, 0)
                .add(deepest, 1, 0)
                .build();
        PackDescriptor pack = PackDescriptor.of("pack", "deep", 0, List.of(level));
        assertEquals(pack, LevelFiles.parse(LevelFiles.toJson(pack), "t.json"));
        assertEquals(
                level, LevelFiles.parse(LevelFiles.toShareCode(level), "code").start());
        assertEquals(
                "boxes are nested more than 16 deep",
                assertThrows(IllegalArgumentException.class, () -> new Content(deepest, 1))
                        .getMessage());
    }

    @Test
    void oneBoxMoreInAFileIsAFault() {
        int boxes = Limits.BOXES + 1;
        String nest =
                "{'type': 'box', 'properties': {'contents': [".repeat(boxes) + "{'type': 'duck'}" + "]}}".repeat(boxes);
        assertEquals(
                List.of("t.json: line 1, legend.x.properties.contents[0]: boxes are nested more than 16 deep"),
                faults("{'map': ['@x'], 'legend': {'x': " + nest + "}}"));
    }

    @Test
    void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.FILE_BYTES + 1);
        }
        assertEquals(
                List.of(file + ": the file is larger than the limit of 40 MB"),
                Reading.faultsOf(() -> LevelFiles.read(file)));
    }

    @Test
    void runLengthsCannotAskForMoreCellsThanTheLimit() {
        List<String> faults = Reading.faultsOf(() -> LevelFiles.parse("999999#\n".repeat(100_000), "t.sok"));
        assertEquals(List.of("t.sok: line 18: more than the limit of 4194304 cells in all"), faults);
    }

    @Test
    void aSokobanFileOfEndlessClutterIsRefused() {
        Map<String, String> clutter = Map.of(
                "a\n".repeat(Limits.LINES + 1),
                "2000000 lines",
                "#1\n".repeat(100_000),
                "80000 malformed rows",
                "<SokobanLevels>" + "&".repeat(Limits.VALUES + 1),
                "500000 & signs");
        clutter.forEach((text, limit) -> {
            String fault =
                    Reading.faultsOf(() -> LevelFiles.parse(text, "t.txt")).get(0);
            assertTrue(fault.contains("more than the limit of " + limit), fault);
        });
    }

    private static String packOf(int levels, String rows) {
        return IntStream.range(0, levels)
                .mapToObj(id -> "{'id': " + id + ", 'map': [" + rows + "]}")
                .collect(Collectors.joining(",", "{'start': 0, 'levels': [", "]}"));
    }
}
