package muscleman.render.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muscleman.render.input.Control.Device;
import org.jspecify.annotations.Nullable;

/**
 * Which control does which action. A control does at most one; an action may have several.
 *
 * <p>No binding can lock a player out: Escape and Start always open the menu, and menus always answer to their own few
 * controls.
 */
public final class Bindings {
    private static final Map<Control, Action> IN_MENUS = new HashMap<>();

    static {
        inMenus(Action.UP, Keys.UP, Buttons.UP, Buttons.LEFT_STICK);
        inMenus(Action.RIGHT, Keys.RIGHT, Buttons.RIGHT, Buttons.LEFT_STICK + 1);
        inMenus(Action.DOWN, Keys.DOWN, Buttons.DOWN, Buttons.LEFT_STICK + 2);
        inMenus(Action.LEFT, Keys.LEFT, Buttons.LEFT, Buttons.LEFT_STICK + 3);
        inMenus(Action.CHOOSE, Keys.ENTER, Buttons.A);
        inMenus(Action.MENU, Keys.ESCAPE, Buttons.B);
    }

    private final Map<Control, Action> actions = new LinkedHashMap<>();

    private Bindings() {}

    /** Returns the keys and buttons that the game comes with. */
    public static Bindings standard() {
        Bindings table = new Bindings();
        table.restoreStandard();
        return table;
    }

    /** Tells whether a control is one of the two that always open the menu. */
    public static boolean isFixed(Control control) {
        return control.code() == (control.device() == Device.KEYBOARD ? Keys.ESCAPE : Buttons.START);
    }

    /** Goes back to the keys and buttons that the game comes with. */
    public void restoreStandard() {
        actions.clear();
        actions.put(Control.key(Keys.ESCAPE), Action.MENU);
        actions.put(Control.button(Buttons.START), Action.MENU);
        keys(Action.UP, Keys.UP, 'W');
        keys(Action.LEFT, Keys.LEFT, 'A');
        keys(Action.DOWN, Keys.DOWN, 'S');
        keys(Action.RIGHT, Keys.RIGHT, 'D');
        keys(Action.GRAB, Keys.SPACE);
        keys(Action.SWING_LEFT, 'Q');
        keys(Action.SWING_RIGHT, 'E');
        keys(Action.WAIT, '.');
        keys(Action.UNDO, 'Z');
        keys(Action.REDO, 'Y');
        keys(Action.RESTART, 'R');
        bind(Control.key('R').withShift(true), Action.RESET_ROOM);
        keys(Action.HINT, 'H');
        keys(Action.MAP, 'M');
        keys(Action.FULL_SCREEN, Keys.F11);
        keys(Action.CHOOSE, Keys.ENTER, Keys.KEYPAD_ENTER);
        buttons(Action.UP, Buttons.UP, Buttons.LEFT_STICK);
        buttons(Action.RIGHT, Buttons.RIGHT, Buttons.LEFT_STICK + 1);
        buttons(Action.DOWN, Buttons.DOWN, Buttons.LEFT_STICK + 2);
        buttons(Action.LEFT, Buttons.LEFT, Buttons.LEFT_STICK + 3);
        buttons(Action.GRAB, Buttons.A);
        buttons(Action.SWING_LEFT, Buttons.LEFT_BUMPER);
        buttons(Action.SWING_RIGHT, Buttons.RIGHT_BUMPER);
        buttons(Action.WAIT, Buttons.X);
        buttons(Action.UNDO, Buttons.B);
        buttons(Action.REDO, Buttons.RIGHT_TRIGGER);
        buttons(Action.RESTART, Buttons.LEFT_TRIGGER);
        buttons(Action.RESET_ROOM, Buttons.RIGHT_THUMB);
        buttons(Action.HINT, Buttons.Y);
        buttons(Action.MAP, Buttons.BACK);
    }

    /** Gives a control to an action, and takes it from any other, unless it {@link #isFixed}. */
    public void bind(Control control, Action action) {
        if (!isFixed(control)) {
            actions.put(control, action);
        }
    }

    /** Makes a control do nothing, unless it {@link #isFixed}. */
    public void unbind(Control control) {
        if (!isFixed(control)) {
            actions.remove(control);
        }
    }

    /** Replaces an action's controls on one device, taking them from any other action. */
    public void assign(Action action, Device device, List<Control> controls) {
        controlsOf(action, device).forEach(this::unbind);
        controls.forEach(this::unbind);
        controls.forEach(control -> bind(control, action));
    }

    /** Returns the action that has exactly this control. */
    public @Nullable Action ownerOf(Control control) {
        return actions.get(control);
    }

    /** Returns what a control does in play. Shift matters only where something is bound with it. */
    public @Nullable Action actionOf(Control control) {
        Action exact = actions.get(control);
        return exact != null ? exact : actions.get(control.withShift(false));
    }

    /** Returns what a control does in a menu. */
    public @Nullable Action menuActionOf(Control control) {
        Action fixed = IN_MENUS.get(control.withShift(false));
        return fixed != null ? fixed : actionOf(control);
    }

    /** Returns an action's controls on a device, the main one first. */
    public List<Control> controlsOf(Action action, Device device) {
        return actions.entrySet().stream()
                .filter(entry -> entry.getValue() == action && entry.getKey().device() == device)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void keys(Action action, int... codes) {
        Arrays.stream(codes).forEach(code -> bind(Control.key(code), action));
    }

    private void buttons(Action action, int... codes) {
        Arrays.stream(codes).forEach(code -> bind(Control.button(code), action));
    }

    private static void inMenus(Action action, int key, int... buttons) {
        IN_MENUS.put(Control.key(key), action);
        Arrays.stream(buttons).forEach(code -> IN_MENUS.put(Control.button(code), action));
    }
}
