package muscleman.render.input;

import java.util.function.Consumer;
import muscleman.core.GridDir;
import org.jspecify.annotations.Nullable;

/** Turns the readings of one gamepad into presses and releases. */
public final class Gamepad {
    /** How many axes a reading has: each stick's x and y, then the triggers, which rest at -1. */
    public static final int AXES = 6;

    private static final float[] AT_REST = {0, 0, 0, 0, -1, -1};
    private static final float PULLED = 0.2f;
    private static final float LET_GO = -0.2f;

    private final Stick left = new Stick();
    private final Stick right = new Stick();
    private final Consumer<Control> press;
    private final Consumer<Control> release;
    private int down;

    /** Reports to two listeners. */
    public Gamepad(Consumer<Control> press, Consumer<Control> release) {
        this.press = press;
        this.release = release;
    }

    /** Takes a reading, with a bit for each button that is down. It allocates only if something has changed. */
    public void read(int buttons, float[] axes) {
        int before = down;
        down = buttons
                | trigger(Buttons.LEFT_TRIGGER, axes[4])
                | trigger(Buttons.RIGHT_TRIGGER, axes[5])
                | bit(Buttons.LEFT_STICK, left.tilt(axes[0], axes[1]))
                | bit(Buttons.RIGHT_STICK, right.tilt(axes[2], axes[3]));
        report(before & ~down, release);
        report(down & ~before, press);
    }

    /** Lets go of everything, as when the pad is unplugged. */
    public void letGo() {
        read(0, AT_REST);
    }

    private int trigger(int code, float pull) {
        return pull > ((down & 1 << code) == 0 ? PULLED : LET_GO) ? 1 << code : 0;
    }

    private static int bit(int stick, @Nullable GridDir way) {
        if (way == null) {
            return 0;
        }
        int turns = way.dx() == 0 ? 1 + way.dy() : 2 - way.dx();
        return 1 << (stick + turns);
    }

    private static void report(int bits, Consumer<Control> to) {
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            to.accept(Control.button(Integer.numberOfTrailingZeros(rest)));
        }
    }
}
