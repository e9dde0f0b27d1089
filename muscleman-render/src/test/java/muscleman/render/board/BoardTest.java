package muscleman.render.board;

import static muscleman.render.board.Rig.MILLI;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import muscleman.core.Input;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.event.Phase;
import muscleman.core.level.Region;
import muscleman.render.art.Palette;
import muscleman.render.port.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private static final String PACK = "{\"start\": \"one\", \"levels\": ["
            + Rig.level(
                    "one",
                    "summit",
                    "###########",
                    "#s.HKBH.E.#",
                    "#.2.x.~~+?#",
                    "#_T@Kc.>H~#",
                    "#.adDb._.Z#",
                    "#G.H~N]t.z#",
                    "###########")
            + ", "
            + Rig.level("two", "marsh", "..1" + ".".repeat(20), "bs.2a>>~", "._1H~G", "T.x..")
            + "]}";

    @Test
    void aSettledFrameEqualsAFreshBoardsAfterAnyInputs() {
        Set<EventType> seen = EnumSet.noneOf(EventType.class);
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Rig rig = new Rig(PACK);
            for (int step = 0; step < 70; step++) {
                Input input = Input.parse("UDLRUDLRUDLRGGGQEQEWZZYXN").get(random.nextInt(step % 30 == 29 ? 25 : 23));
                EventBatch events = rig.world.step(input);
                IntStream.range(0, events.size()).forEach(i -> seen.add(events.type(i)));
                rig.board.play(rig.world, events, rig.now);
                rig.now += random.nextInt(250) * MILLI;
                rig.frame();
                if (random.nextBoolean()) {
                    rig.board.hurry();
                }
                if (random.nextInt(3) == 0) {
                    assertArrayEquals(rig.settle().freshFrame(), rig.frame(), "seed " + seed + ", step " + step);
                }
            }
        }
        assertTrue(
                seen.containsAll(
                        List.of(EventType.SWUNG, EventType.DESTROYED, EventType.SANK, EventType.LEVEL_TRANSITION)),
                seen.toString());
    }

    @Test
    void phasesComeInOrderFortyToEightyMillisecondsApart() {
        Rig rig = Rig.of("@a#", "_Z.").play("R");

        assertEquals(0, rig.board.delayOf(Phase.PLAYER));
        Phase[] phases = Phase.values();
        for (int i = 1; i < phases.length; i++) {
            long gap = rig.board.delayOf(phases[i]) - rig.board.delayOf(phases[i - 1]);
            assertTrue(gap >= 40 * MILLI && gap <= 80 * MILLI, phases[i] + " comes after " + gap);
        }
    }

    @Test
    void speedShortensEveryDelayAndAPhaseWithNoEventsTakesNoTime() {
        Rig rig = Rig.of("@_.G");
        rig.board.setSpeed(2);

        assertEquals(40 * MILLI, rig.play("R").board.delayOf(Phase.ENVIRONMENTAL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"G", "t", "]"})
    void nothingAnswersAPlateBeforeItsPhase(String listener) {
        Rig rig = Rig.of("@_.." + listener + ".").calm();
        List<Integer> before = rig.cell(4, 0, 0);
        long phase = rig.play("R").board.delayOf(Phase.ENVIRONMENTAL) / MILLI;

        assertEquals(before, rig.cell(4, 0, phase - 1));
        assertNotEquals(before, rig.cell(4, 0, phase + 40));
    }

    @Test
    void aBoxIsNotSeenToSinkBeforeItsPhase() {
        Rig rig = Rig.of("@H~").play("R");
        long phase = rig.board.delayOf(Phase.ENVIRONMENTAL);
        Sprite standing = Rig.ART.sprite("heavy_box");

        assertTrue(Tally.of(rig, rig.now + phase - 1).sprites.contains(standing));
        assertFalse(Tally.of(rig, rig.now + phase + 60 * MILLI).sprites.contains(standing));
    }

    @Test
    void aSmashedBoxStaysAndItsContentsHideUntilCleanup() {
        Rig rig = Rig.of("@..", "Tx#").play("GQ");
        long cleanup = rig.now + rig.board.delayOf(Phase.CLEANUP);
        List<Sprite> before = Tally.of(rig, cleanup - 1).sprites;
        List<Sprite> after = Tally.of(rig, cleanup + 1).sprites;

        assertTrue(before.contains(Rig.ART.sprite("box")) && !before.contains(Rig.ART.sprite("apple")));
        assertTrue(!after.contains(Rig.ART.sprite("box")) && after.contains(Rig.ART.sprite("apple")));
        assertTrue(after.contains(Rig.ART.sprite("splinter")));
    }

    @ParameterizedTest
    @CsvSource({
        "@H~., R, heavy_box.sunk",
        "@b~., R, ripple",
        "@b.., EEEG, shadow.lifted",
        "@d.?, R, secret_door.open",
        "@_.z., R, dozer.left",
        "@_.]., R, conveyor.right",
        "@H=., R, badge"
    })
    void eachStateBringsItsOwnPicture(String row, String inputs, String picture) {
        Rig rig = Rig.of(row).calm();
        Sprite sprite = Rig.ART.sprite(picture);
        assertFalse(Tally.of(rig, rig.now).sprites.contains(sprite));

        rig.play(inputs).settle();

        assertTrue(Tally.of(rig, rig.now).sprites.contains(sprite));
    }

    @Test
    void anUnlockedDoorLeavesOnlyItsSill() {
        Rig rig = Rig.of("@KD.").play("R").settle();
        List<Sprite> seen = Tally.of(rig, rig.now).sprites;

        assertTrue(seen.contains(Rig.ART.sprite("door.red.open")));
        assertFalse(seen.contains(Rig.ART.sprite("door.red")) || seen.contains(Rig.ART.sprite("key.red")));
    }

    @Test
    void aCarriedThingAndAnOpenedCauldronLookDifferent() {
        Rig rig = Rig.of("@...", "Tc#.").calm();
        List<Integer> resting = rig.cell(0, 1, 0);
        List<Integer> shut = rig.cell(1, 1, 0);

        assertNotEquals(resting, rig.play("G").settle().cell(0, 1, 0));
        assertNotEquals(shut, rig.play("Q").settle().cell(1, 1, 0));
    }

    @Test
    void aSpawnIsInvisibleAndASecretDoorIsAlmostAWall() {
        assertArrayEquals(Rig.of("@..").frame(), Rig.of("@.s").frame());

        int[] wall = Rig.of("#####", "#@.#.", "#####").frame();
        int[] secret = Rig.of("##?##", "#@.#.", "#####").frame();
        long unlike = IntStream.range(0, wall.length)
                .filter(i -> wall[i] != secret[i])
                .count();
        assertTrue(unlike > 0 && unlike < 80, unlike + " pixels differ");
    }

    @Test
    void aSwingPassesThroughTheCornerAndABlockedOneRebounds() {
        Rig free = Rig.of("@..", "b..").calm();
        List<Integer> corner = free.play("G").settle().cell(1, 1, 0);
        assertNotEquals(corner, free.play("Q").cell(1, 1, 50));

        Rig blocked = Rig.of("@...", "bHH#").calm();
        int[] before = blocked.play("G").settle().frame();
        List<Integer> wall = blocked.cell(3, 1, 0);
        assertNotEquals(wall, blocked.play("Q").cell(3, 1, 150), "what blocked it is marked");
        assertArrayEquals(before, blocked.settle().frame());
    }

    @Test
    void stairsShowTheOldLevelThenDarknessThenTheNew() {
        Rig rig = new Rig(PACK).play("UL");
        long middle = rig.now + rig.board.delayOf(Phase.CLEANUP) + (long) (Timing.IRIS * MILLI);
        Sprite oldGround = Rig.ART.tileset(Region.SUMMIT).outside(0);

        assertTrue(Tally.of(rig, middle - 50 * MILLI).sprites.contains(oldGround));
        assertFalse(Tally.of(rig, middle + 50 * MILLI).sprites.contains(oldGround));
        rig.now = middle;
        assertTrue(IntStream.of(rig.frame()).allMatch(pixel -> pixel == Palette.INK));
    }

    @Test
    void hurryingSettlesAtOnce() {
        Rig rig = Rig.of("@H~").play("R");
        assertFalse(rig.board.isSettled(rig.now));

        rig.board.hurry();

        assertTrue(rig.board.isSettled(rig.now));
        assertArrayEquals(rig.freshFrame(), rig.frame());
    }

    @Test
    void shakeAddsUpAndFades() {
        Shake shake = new Shake();
        shake.add(0, 200, 1.5);
        double one = shake.strength(50);
        shake.add(40, 200, 1.5);

        assertTrue(shake.strength(50) > one);
        assertTrue(shake.strength(150) < shake.strength(50));
        assertEquals(0, shake.strength(240));
    }

    @Test
    void aFrameAllocatesNothing() {
        Rig rig = new Rig(PACK).play("LGE");
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 50; frame++) {
                rig.board.draw(rig.canvas, rig.world, rig.now + frame * 16L * MILLI);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertEquals(0, least);
    }
}
