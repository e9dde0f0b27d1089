package muscleman.render.input;

import java.util.List;
import muscleman.render.port.Host;
import org.jspecify.annotations.Nullable;

/**
 * A key or a button that an action can be bound to.
 *
 * @param code one of {@link Keys} or of {@link Buttons}
 * @param shift whether Shift is held with it
 */
public record Control(Device device, int code, boolean shift) {
    private static final String SHIFT = "Shift+";
    private static final List<String> ARROW_NAMES = List.of("Up", "Right", "Down", "Left");

    /** Where a control is. */
    public enum Device {
        KEYBOARD,
        GAMEPAD
    }

    /** Returns a key on its own. */
    public static Control key(int code) {
        return new Control(Device.KEYBOARD, code, false);
    }

    /** Returns a gamepad's button, trigger or way of a stick. */
    public static Control button(int code) {
        return new Control(Device.GAMEPAD, code, false);
    }

    /** Returns the control that has a {@link #name}, in either case, or null if none has. */
    public static @Nullable Control named(Device device, String name) {
        String wanted = name.strip();
        boolean shift = device == Device.KEYBOARD && wanted.regionMatches(true, 0, SHIFT, 0, SHIFT.length());
        int codes = device == Device.KEYBOARD ? Keys.LAST + 1 : Buttons.NAMES.size();
        for (int code = 0; code < codes; code++) {
            Control control = new Control(device, code, shift);
            if (control.name().equalsIgnoreCase(wanted)) {
                return control;
            }
        }
        return null;
    }

    /** Returns the same key or button with or without Shift. */
    public Control withShift(boolean held) {
        return held == shift ? this : new Control(device, code, held);
    }

    /** Returns what the settings file calls this control, which is the same in every layout. */
    public String name() {
        return (shift ? SHIFT : "") + (device == Device.KEYBOARD ? Keys.name(code) : Buttons.NAMES.get(code));
    }

    /** Returns what the player sees on this control. */
    public String label(Host host) {
        String printed = device == Device.KEYBOARD ? Keys.printed(code, host) : null;
        return printed != null ? (shift ? SHIFT : "") + printed : withArrow(name());
    }

    private static String withArrow(String name) {
        boolean isPageKey = name.startsWith("Page") || name.startsWith(SHIFT + "Page");
        for (int i = 0; !isPageKey && i < ARROW_NAMES.size(); i++) {
            if (name.endsWith(ARROW_NAMES.get(i))) {
                return name.substring(0, name.lastIndexOf(ARROW_NAMES.get(i))) + "↑→↓←".charAt(i);
            }
        }
        return name;
    }
}
