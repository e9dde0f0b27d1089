package muscleman.render.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.render.board.Board;
import muscleman.render.input.Action;
import muscleman.render.input.Control;
import muscleman.render.input.Keys;
import muscleman.sim.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeysInPlayTest {
    private static final String CORRIDOR = "@" + ".".repeat(99);

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 100, 150, 180})
    void aTapIsExactlyOneStep(int millis) {
        Rig rig = Rig.of(CORRIDOR);
        rig.hold(Keys.RIGHT, millis);
        rig.pass(500);
        assertEquals(1, rig.x());
    }

    @Test
    void aHeldDirectionStepsEachTimeTheBoardSettlesAndNeverBefore() {
        Rig rig = Rig.of(CORRIDOR);
        Board board = rig.game.stage().board;
        rig.down('D');
        rig.pass(300);
        for (int frame = 0; frame < 100; frame++) {
            int before = rig.x();
            boolean settles = board.isSettled(rig.now + 10_000_000);
            rig.frame();
            assertEquals(settles ? before + 1 : before, rig.x());
        }
        int reached = rig.x();
        assertTrue(reached > 5);
        rig.up('D');
        rig.pass(500);
        assertEquals(reached, rig.x());
    }

    @Test
    void theNewestDirectionWinsAndTheOlderCarriesOnAfterIt() {
        Rig rig = Rig.of("....@" + ".".repeat(40));
        rig.down(Keys.RIGHT);
        rig.hold(Keys.LEFT, 2000);
        assertEquals(0, rig.x());
        rig.pass(1000);
        assertTrue(rig.x() > 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {Keys.SPACE, 'Q', 'E'})
    void grabAndSwingFireOnceAPress(int key) {
        Rig rig = Rig.of("...", ".@.", ".b.");
        rig.hold(key, 2000);
        assertEquals(1, rig.session().moves());
    }

    @Test
    void pressesAtAnySpeedLeaveTheSameWorldAsAReplay() {
        String level = Rig.level("room", "......", ".b@H~.", "._T.a.", ".>>v..");
        String keys = "WDSA QE.ZYR";
        List<Input> inputs = Input.parse("URDLGQEWZYX");
        Random random = new Random(2);
        Rig rig = new Rig(level);
        World replay = World.of(LevelFiles.parse(level, "test"));
        for (int press = 0; press < 400; press++) {
            int choice = random.nextInt(keys.length());
            rig.hold(keys.charAt(choice), random.nextInt(3) * random.nextInt(70));
            replay.step(inputs.get(choice));
            assertEquals(replay.view().stateHash(), rig.view().stateHash());
            assertEquals(replay.moves(), rig.session().moves());
        }
    }

    @Test
    void heldUndoSpeedsUp() {
        Rig rig = Rig.of(CORRIDOR);
        rig.type(IntStream.generate(() -> Keys.RIGHT).limit(90).toArray());
        rig.down('Z');
        rig.pass(1000);
        int first = 90 - rig.x();
        rig.pass(1000);
        int second = 90 - first - rig.x();
        assertTrue(first > 3 && second > 2 * first, first + " and then " + second);
    }

    @Test
    void losingTheFocusLetsGoOfHeldKeys() {
        Rig rig = Rig.of(CORRIDOR);
        rig.down(Keys.RIGHT);
        rig.game.releaseAll();
        rig.pass(1000);
        assertEquals(1, rig.x());
    }

    @Test
    void changingScreenLetsGoOfHeldKeys() {
        Rig rig = Rig.of(CORRIDOR);
        rig.down(Keys.RIGHT);
        rig.type(Keys.ESCAPE, Keys.ESCAPE);
        rig.pass(1000);
        assertEquals(1, rig.x());
    }

    @Test
    void aKeyIsLetGoWhateverShiftDidMeanwhile() {
        Rig rig = Rig.of(CORRIDOR);
        rig.game.press(Control.key('D').withShift(true), rig.now);
        rig.up('D');
        rig.pass(1000);
        assertEquals(1, rig.x());
    }

    @Test
    void aHeldDirectionStopsOnArrivingByStairs() {
        Rig rig = new Rig("""
                {"start": "a", "levels": [
                  {"id": "a", "map": ["@.S"],
                   "legend": {"S": {"type": "stairs", "properties": {"level": "b", "spawn": "in"}}}},
                  {"id": "b", "name": "Cellar", "map": ["s......"],
                   "legend": {"s": {"type": "spawn", "properties": {"id": "in"}}}}]}
                """);
        rig.hold(Keys.RIGHT, 3000);
        assertEquals("Cellar - Muscleman", rig.host.title);
        assertEquals(0, rig.x());
    }

    @Test
    void theKeyThatClosesATextStillDoesItsWork() {
        Rig rig = Rig.of(".@..", "#B##", "####");
        PlayScreen play = (PlayScreen) rig.screen();
        rig.type(Keys.SPACE);
        assertEquals("Lift with your knees.", play.textBox().text());
        rig.type(Keys.RIGHT);
        assertNull(play.textBox());
        assertEquals(2, rig.x());
    }

    @Test
    void promptsNameTheKeysOfThePlayersLayout() {
        Rig rig = Rig.of("@");
        rig.host.layout.putAll(Map.of((int) 'Q', "a", (int) 'R', "к", (int) 'Z', "ß"));
        Stage stage = rig.game.stage();
        assertEquals("A", stage.keyOf(Action.SWING_LEFT));
        assertEquals("Shift+К", stage.keyOf(Action.RESET_ROOM));
        assertEquals("ß", stage.keyOf(Action.UNDO));
        assertEquals("W", Control.key('W').label(rig.host));
    }
}
