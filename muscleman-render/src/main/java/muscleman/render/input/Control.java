package muscleman.render.input;

import muscleman.render.port.Host;

/**
 * A key or a button that an action can be bound to.
 *
 * @param code for a key, one of {@link Keys}
 * @param shift whether Shift is held with it
 */
public record Control(Device device, int code, boolean shift) {
    /** Where a control is. */
    public enum Device {
        KEYBOARD,
        GAMEPAD
    }

    /** Returns a key on its own. */
    public static Control key(int code) {
        return new Control(Device.KEYBOARD, code, false);
    }

    /** Returns the same key or button with or without Shift. */
    public Control withShift(boolean held) {
        return held == shift ? this : new Control(device, code, held);
    }

    /** Returns what the player sees on this control. */
    public String label(Host host) {
        String name = device == Device.KEYBOARD ? Keys.name(code, host) : "Button " + (code + 1);
        return shift ? "Shift+" + name : name;
    }
}
