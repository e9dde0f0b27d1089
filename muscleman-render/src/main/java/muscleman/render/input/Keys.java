package muscleman.render.input;

import java.util.Locale;
import muscleman.render.port.Host;
import org.jspecify.annotations.Nullable;

/**
 * The codes of keys, which are GLFW's. A code names a place on the keyboard: that of a letter, digit or sign is its
 * character on a US keyboard, in upper case, whatever the player's layout prints there.
 */
public final class Keys {
    public static final int SPACE = ' ';
    public static final int ESCAPE = 256;
    public static final int ENTER = 257;
    public static final int TAB = 258;
    public static final int BACKSPACE = 259;
    public static final int RIGHT = 262;
    public static final int LEFT = 263;
    public static final int DOWN = 264;
    public static final int UP = 265;
    public static final int KEYPAD_ENTER = 335;

    private Keys() {}

    static String name(int code, Host host) {
        return switch (code) {
            case SPACE -> "Space";
            case ESCAPE -> "Esc";
            case ENTER -> "Enter";
            case TAB -> "Tab";
            case BACKSPACE -> "Backspace";
            case RIGHT -> "→";
            case LEFT -> "←";
            case DOWN -> "↓";
            case UP -> "↑";
            case KEYPAD_ENTER -> "Num Enter";
            default -> printed(code, host.keyName(code));
        };
    }

    private static String printed(int code, @Nullable String name) {
        if (name == null || name.isBlank()) {
            return code > ' ' && code <= '~' ? Character.toString(code) : "Key " + code;
        }
        if (name.equals(".") || name.equals(",")) {
            // On a drawn key these are specks.
            return name.equals(".") ? "Period" : "Comma";
        }
        String upper = name.toUpperCase(Locale.ROOT);
        // The key marked ß is not marked SS.
        return upper.length() == name.length() ? upper : name;
    }
}
