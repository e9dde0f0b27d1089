package muscleman.render.input;

import muscleman.core.GridDir;
import muscleman.render.port.Host;
import org.jspecify.annotations.Nullable;

/**
 * A key going down as a text field or a shortcut wants it: with its modifiers, and again at each of the desktop's
 * repeats.
 *
 * @param code one of {@link Keys}
 * @param command whether Ctrl or Cmd is held
 */
public record Stroke(int code, boolean shift, boolean command, boolean repeat) {
    /** Returns a fresh press of a key on its own. */
    public static Stroke of(int code) {
        return new Stroke(code, false, false, false);
    }

    /** Returns a fresh press of a key with Ctrl or Cmd. */
    public static Stroke command(int code) {
        return new Stroke(code, false, true, false);
    }

    /** Returns the same stroke with Shift. */
    public Stroke shifted() {
        return new Stroke(code, true, command, repeat);
    }

    /** Goes by the Latin letter that is printed on the key, as shortcuts do. Other keys keep their places. */
    public Stroke asPrinted(Host host) {
        String name = code > Keys.SPACE && code < Keys.ESCAPE ? host.keyName(code) : null;
        return name != null && name.matches("[A-Za-z]")
                ? new Stroke(Character.toUpperCase(name.charAt(0)), shift, command, repeat)
                : this;
    }

    /** Returns the way that an arrow key points, or null for any other key. */
    public @Nullable GridDir direction() {
        return switch (code) {
            case Keys.UP -> GridDir.UP;
            case Keys.DOWN -> GridDir.DOWN;
            case Keys.LEFT -> GridDir.LEFT;
            case Keys.RIGHT -> GridDir.RIGHT;
            default -> null;
        };
    }
}
