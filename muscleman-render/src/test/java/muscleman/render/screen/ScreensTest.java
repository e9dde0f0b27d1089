package muscleman.render.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.PackDescriptor;
import muscleman.render.input.Control;
import muscleman.render.input.Keys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreensTest {
    private static final int APPLAUSE = 1500;

    @Test
    void enterOnTheTitleStartsTheGameAtOnce() {
        Rig rig = Rig.of("@..");
        rig.game.showTitle(rig.now);
        rig.type(Keys.ENTER, Keys.RIGHT);
        assertEquals(1, rig.x());
    }

    @Test
    void theTitleContinuesWhereThePlayerLeftOff() {
        Rig rig = Rig.of("@..");
        rig.type(Keys.RIGHT, Keys.ESCAPE);
        rig.choose("Title");
        rig.choose("Continue");
        assertEquals(1, rig.x());
        assertEquals("room - Muscleman", rig.host.title);
    }

    @ParameterizedTest
    @CsvSource({"Resume, 2", "Undo, 1", "Restart, 0"})
    void thePauseMenuActsOnTheWorldAndReturnsToIt(String item, int x) {
        Rig rig = Rig.of("@...");
        rig.type(Keys.RIGHT, Keys.RIGHT, Keys.ESCAPE, Keys.LEFT);
        rig.choose(item);
        assertInstanceOf(PlayScreen.class, rig.screen());
        assertEquals(x, rig.x());
    }

    @Test
    void theRoomIsResetFromTheMenuAndByShiftR() {
        Rig rig = Rig.of("@b...");
        rig.type(Keys.RIGHT, Keys.ESCAPE);
        rig.choose("Reset room");
        assertEquals(0, rig.x());
        rig.type('Z');
        assertEquals(1, rig.x());
        rig.game.press(Control.key('R').withShift(true), rig.now);
        assertEquals(0, rig.x());
    }

    @Test
    void undoCannotBeChosenWithNothingToUndo() {
        Rig rig = Rig.of("@..");
        rig.type(Keys.ESCAPE);
        rig.choose("Undo");
        assertInstanceOf(PauseScreen.class, rig.screen());
    }

    @Test
    void escapeGoesBackOneScreenAtATimeAndNeverQuits() {
        Rig rig = Rig.of("@..");
        rig.type(Keys.ESCAPE);
        rig.choose("Controls");
        rig.type(Keys.ESCAPE);
        rig.choose("Title");
        rig.type(Keys.ESCAPE, Keys.ESCAPE);
        assertFalse(rig.host.quit);
        rig.choose("Quit");
        assertTrue(rig.host.quit);
    }

    @ParameterizedTest
    @CsvSource({"640, 360", "1280, 720", "1600, 900", "2560, 1440", "801, 1203"})
    void thePointerReachesEveryItemInOrderAndAClickChoosesIt(int width, int height) {
        Rig rig = Rig.of("@..");
        rig.width = width;
        rig.height = height;
        rig.type(Keys.ESCAPE);
        rig.game.click(1, 1, rig.now);
        Map<String, Integer> found = new LinkedHashMap<>();
        for (int y = 0; y < height; y++) {
            rig.game.point(width / 2, y, rig.now);
            found.putIfAbsent(rig.menu().selected().label(), y);
        }
        assertEquals(
                List.of("Resume", "Undo", "Restart", "Reset room", "Hint", "Settings", "Controls", "Title", "Quit"),
                List.copyOf(found.keySet()));
        rig.game.click(width / 2, found.get("Controls"), rig.now);
        assertInstanceOf(ControlsScreen.class, rig.screen());
    }

    @Test
    void finishingBringsTheEndingOnceAndPlayMayGoOn() {
        Rig rig = Rig.of("@E...");
        rig.type(Keys.RIGHT);
        rig.pass(APPLAUSE);
        assertInstanceOf(EndingScreen.class, rig.screen());
        rig.choose("Play on");
        rig.type(Keys.RIGHT);
        rig.pass(APPLAUSE);
        assertInstanceOf(PlayScreen.class, rig.screen());
        assertEquals(2, rig.x());
    }

    @Test
    void theEndingCountsALevelsMovesAndAWorldsRooms() {
        PackDescriptor campaign = LevelFiles.read(Path.of("../levels"));
        assertEquals("MOVES: 0  ·  APPLES: 0", EndingScreen.featOf(new Progress(campaign.only("caravan"), null)));
        assertTrue(EndingScreen.featOf(new Progress(campaign, null))
                .matches("ROOMS: 1 OF \\d+  ·  APPLES: 0  ·  GHOSTS: 0"));
    }

    @Test
    void undoingTheLastStepCallsOffTheEndingAndRedoingBringsItBack() {
        Rig rig = Rig.of("@E");
        rig.type(Keys.RIGHT, 'Z');
        rig.pass(APPLAUSE);
        assertInstanceOf(PlayScreen.class, rig.screen());
        rig.type('Y');
        rig.pass(APPLAUSE);
        assertInstanceOf(EndingScreen.class, rig.screen());
    }

    @Test
    void aCollectionGoesOnFromLevelToLevelAndThenEnds() {
        Rig rig = collection(3);
        for (int level = 1; level <= 3; level++) {
            assertEquals("Level " + level + " - Muscleman", rig.host.title);
            finish(rig);
        }
        assertInstanceOf(EndingScreen.class, rig.screen());
    }

    @Test
    void theLevelListOpensAnyLevelAndKeepsTheBestResult() {
        Rig rig = collection(30);
        rig.type(Keys.ESCAPE);
        rig.choose("Levels");
        rig.choose("Level 30");
        finish(rig);
        assertEquals("★ 2 moves", rig.menu().selected().note());
        rig.choose("Level 30");
        rig.type(Keys.RIGHT, Keys.LEFT);
        finish(rig);
        assertEquals("★ 2 moves", rig.menu().selected().note());
    }

    @Test
    void aLongListTurnsByWheelAndPageAndAHeldKeyStopsAtItsEnd() {
        Rig rig = collection(30);
        rig.type(Keys.ESCAPE);
        rig.choose("Levels");
        rig.game.scroll(3, rig.now);
        rig.type(Keys.RIGHT);
        assertEquals("Level 13", rig.menu().selected().label());
        rig.hold(Keys.DOWN, 3000);
        assertEquals("Level 30", rig.menu().selected().label());
        rig.type(Keys.DOWN);
        assertEquals("Level 1", rig.menu().selected().label());
    }

    @Test
    void lookingAtTheListLosesNoMoves() {
        Rig rig = collection(2);
        rig.type(Keys.RIGHT, Keys.ESCAPE);
        rig.choose("Levels");
        rig.choose("Level 1");
        assertEquals(1, rig.x());
    }

    @Test
    void anyInputInAWindowOfAnySizeLeavesAScreenToShow() {
        int[] keys = {Keys.ESCAPE, Keys.ENTER, Keys.SPACE, Keys.UP, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, 'Z', 'Y', 'R'};
        Random random = new Random(3);
        Set<Class<?>> seen = new HashSet<>();
        List<Rig> rigs = List.of(collection(2), Rig.of("@E"));
        for (int i = 0; i < 4000; i++) {
            Rig rig = rigs.get(i % 2);
            rig.width = 1 + random.nextInt(700);
            rig.height = 1 + random.nextInt(400);
            rig.now += random.nextInt(2) * 1_200_000_000L;
            rig.type(keys[random.nextInt(keys.length)]);
            rig.game.scroll(random.nextInt(3) - 1, rig.now);
            rig.game.click(random.nextInt(rig.width), random.nextInt(rig.height), rig.now);
            seen.add(rig.screen().getClass());
        }
        assertEquals(8, seen.size(), seen.toString());
    }

    @Test
    void noScreenAllocatesInASteadyFrame() {
        Rig rig = Rig.of("a@.E", "#B##", "####");
        rig.type(Keys.SPACE);
        assertSteady(rig);
        rig.type(Keys.RIGHT, Keys.RIGHT);
        rig.pass(APPLAUSE);
        assertSteady(rig);
        for (String item : List.of("Title", "Credits", "Back", "Settings", "Controls")) {
            rig.choose(item);
            assertSteady(rig);
        }
    }

    static void assertSteady(Rig rig) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            rig.pass(300);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least, rig.host.title);
    }

    private static void finish(Rig rig) {
        rig.type(Keys.RIGHT, Keys.RIGHT);
        rig.pass(APPLAUSE);
    }

    private static Rig collection(int levels) {
        return new Rig(IntStream.rangeClosed(1, levels)
                .mapToObj(number -> Rig.level("" + number, "@.E"))
                .collect(Collectors.joining(",", "{\"start\": \"1\", \"levels\": [", "]}")));
    }
}
