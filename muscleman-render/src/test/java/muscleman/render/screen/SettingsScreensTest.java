package muscleman.render.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import muscleman.render.input.Action;
import muscleman.render.input.Bindings;
import muscleman.render.input.Buttons;
import muscleman.render.input.Control;
import muscleman.render.input.Keys;
import muscleman.render.settings.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsScreensTest {
    private final Rig rig = Rig.of("@b....");

    @TempDir
    Path folder;

    @Test
    void aChangeIsThereInTheNextGame() {
        rig.game.keepSettingsIn(folder);
        open("Settings");
        rig.type(Keys.DOWN, Keys.LEFT, Keys.LEFT, Keys.F11);
        Rig next = Rig.of("@.");
        next.game.keepSettingsIn(folder);
        assertEquals(80, next.game.stage().settings.get(Setting.MUSIC_VOLUME));
        assertTrue(next.host.fullScreen);
        next.type(Keys.F11);
        assertFalse(next.host.fullScreen);
    }

    @Test
    void damageIsToldOnTheScreen() throws IOException {
        Files.writeString(folder.resolve("settings.json"), "{\"musicVol");
        rig.game.keepSettingsIn(folder);
        rig.frame();
        assertTrue(rig.game.saveNotices().text().contains("settings.json is damaged"));
    }

    @Test
    void aSliderFollowsThePointerOnlyOnceItIsClicked() {
        open("Settings");
        rig.game.drag(700, 250, rig.now);
        assertEquals(100, rig.game.stage().settings.get(Setting.EFFECTS_VOLUME));
        rig.game.click(700, 250, rig.now);
        Set<Integer> seen = new TreeSet<>();
        for (int x = 0; x < rig.width; x++) {
            rig.game.drag(x, 0, rig.now);
            seen.add(rig.game.stage().settings.get(Setting.EFFECTS_VOLUME));
        }
        assertEquals(Set.of(0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100), seen);
    }

    @Test
    void fasterAnimationEndsSooner() {
        int usual = framesOfAStep();
        rig.game.stage().set(Setting.ANIMATION_SPEED, 300);
        assertTrue(framesOfAStep() < usual / 2 + 1);
    }

    @Test
    void underReducedMotionTheTitleAndTheEndingStandStill() {
        Rig won = Rig.of("@E");
        won.play("R");
        won.pass(1500);
        rig.game.showTitle(rig.now);
        for (Rig each : List.of(rig, won)) {
            assertFalse(isStill(each));
            each.game.stage().toggle(Setting.REDUCED_MOTION);
            assertTrue(isStill(each));
        }
    }

    @Test
    void aClashIsNamedAndTakesASecondPress() {
        open("Controls");
        rig.choose("Step right");
        rig.type('Z');
        assertTrue(message().startsWith("Z is in use for “Undo”."), message());
        assertEquals("Z", rig.game.stage().keyOf(Action.UNDO));
        rig.type('Z');
        assertEquals("Z is now “Step right”. “Undo” has no key.", message());
        rig.type(Keys.ESCAPE, Keys.ESCAPE, 'Z');
        assertEquals(1, rig.x());
    }

    @Test
    void aGamepadAloneCanRebindItselfAndBackOutOfAKey() {
        rig.push(Buttons.START, Buttons.UP, Buttons.UP, Buttons.UP, Buttons.A);
        rig.push(Buttons.A, Buttons.RIGHT_STICK);
        assertEquals("R Stick ↑", rig.game.stage().keyOf(Action.UP));
        rig.push(Buttons.LEFT, Buttons.A, Buttons.B, Buttons.B, Buttons.B);
        assertEquals(PlayScreen.class, rig.screen().getClass());
    }

    @Test
    void noBindingsCanLockThePlayerOutOfTheMenus() {
        Bindings bindings = rig.game.stage().bindings;
        IntStream.range(0, 349).forEach(code -> bindings.bind(Control.key(code), Action.WAIT));
        IntStream.range(0, 25).forEach(code -> bindings.bind(Control.button(code), Action.WAIT));
        rig.push(Buttons.START, Buttons.DOWN, Buttons.UP, Buttons.A);
        open("Controls");
        rig.choose("Restore the standard controls");
        assertEquals(Action.UNDO, bindings.actionOf(Control.key('Z')));
    }

    private int framesOfAStep() {
        rig.play("R");
        int frames = 0;
        for (; !rig.game.stage().board.isSettled(rig.now); frames++) {
            rig.frame();
        }
        return frames;
    }

    private static boolean isStill(Rig rig) {
        return Arrays.equals(rig.pixels(0), rig.pixels(2_200_000_000L));
    }

    private void open(String item) {
        rig.type(Keys.ESCAPE);
        rig.choose(item);
    }

    private String message() {
        return ((ControlsScreen) rig.screen()).message();
    }
}
