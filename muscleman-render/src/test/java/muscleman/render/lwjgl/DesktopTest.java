package muscleman.render.lwjgl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesktopTest {
    @Test
    void framesKeepToTheCapAndAStallIsNotFollowedByABurst() {
        long period = 20_000_000;
        FramePacer pacer = new FramePacer(50, 0);
        assertEquals(period - 5, pacer.rest(5));
        assertEquals(period - 9, pacer.rest(period + 9));
        assertEquals(0, pacer.rest(100 * period));
        assertEquals(period - 5, pacer.rest(100 * period + 5));
    }

    @ParameterizedTest
    @CsvSource({"1280, 100", "1600, 125", "1920, 150", "2560, 201"})
    void thePointerIsGivenInRealPixels(int framebufferWidth, int expected) {
        assertEquals(expected, WindowEvents.toRealPixels(100.5, 1280, framebufferWidth));
    }

    @Test
    void aRestartForMacOsAsksForTheFirstThreadAndKeepsTheArguments() {
        List<String> command = FirstThread.command(String.class, List.of("play", "my level.json"));
        int main = command.indexOf("java.lang.String");
        assertTrue(command.subList(0, main).contains("-XstartOnFirstThread"));
        assertEquals(List.of("play", "my level.json"), command.subList(main + 1, command.size()));
    }
}
