package muscleman.render.input;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GamepadTest {
    private final List<String> events = new ArrayList<>();
    private final Gamepad pad = new Gamepad(it -> events.add("+" + it.name()), it -> events.add("-" + it.name()));

    @Test
    void theDeadZoneIsRound() {
        for (int degrees = 0; degrees < 360; degrees++) {
            tilt(degrees, 0.54);
            assertEquals(List.of(), events);
            tilt(degrees, 0.56);
            assertEquals(1, events.size());
            pad.letGo();
            events.clear();
        }
    }

    @Test
    void aThumbThatTremblesOnADiagonalOrAtTheEdgeOfTheDeadZoneStepsOneWayOnce() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            tilt(45 + random.nextDouble(-7, 7), random.nextDouble(0.4, 1));
        }
        assertEquals(1, events.size(), events.toString());
    }

    @Test
    void rollingTheStickRoundGoesEachWayInTurn() {
        IntStream.range(0, 290).forEach(degrees -> tilt(degrees, 1));
        assertEquals(
                "[+Stick Right, -Stick Right, +Stick Down, -Stick Down, +Stick Left, -Stick Left, +Stick Up]",
                events.toString());
    }

    @Test
    void aTriggerIsAButtonAndUnpluggingLetsGoOfEverything() {
        for (float pull : new float[] {-1, 0.3f, 0.1f, 0.3f}) {
            pad.read(1 << Buttons.A, new float[] {0, 0, 0, 0, pull, -1});
        }
        pad.letGo();
        assertEquals(List.of("+A", "+LT", "-A", "-LT"), events);
    }

    private void tilt(double degrees, double length) {
        double angle = Math.toRadians(degrees);
        pad.read(0, new float[] {(float) (Math.cos(angle) * length), (float) (Math.sin(angle) * length), 0, 0, -1, -1});
    }
}
