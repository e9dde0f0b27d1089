package muscleman.render.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which control does which action. A control does at most one; an action may have several. */
public final class Bindings {
    private final Map<Control, Action> actions = new LinkedHashMap<>();

    private Bindings() {}

    /** Returns the keys that the game comes with. */
    public static Bindings standard() {
        Bindings table = new Bindings();
        table.keys(Action.UP, Keys.UP, 'W');
        table.keys(Action.LEFT, Keys.LEFT, 'A');
        table.keys(Action.DOWN, Keys.DOWN, 'S');
        table.keys(Action.RIGHT, Keys.RIGHT, 'D');
        table.keys(Action.GRAB, Keys.SPACE);
        table.keys(Action.SWING_LEFT, 'Q');
        table.keys(Action.SWING_RIGHT, 'E');
        table.keys(Action.WAIT, '.');
        table.keys(Action.UNDO, 'Z');
        table.keys(Action.REDO, 'Y');
        table.keys(Action.RESTART, 'R');
        table.bind(Control.key('R').withShift(true), Action.RESET_ROOM);
        table.keys(Action.MENU, Keys.ESCAPE);
        table.keys(Action.CHOOSE, Keys.ENTER, Keys.KEYPAD_ENTER);
        return table;
    }

    /** Gives a control to an action, and returns the other action that it was taken from, if any. */
    public @Nullable Action bind(Control control, Action action) {
        Action before = actions.put(control, action);
        return before == action ? null : before;
    }

    /** Makes a control do nothing. */
    public void unbind(Control control) {
        actions.remove(control);
    }

    /** Returns what a control does. Shift matters only where something is bound with it. */
    public @Nullable Action actionOf(Control control) {
        Action exact = actions.get(control);
        return exact != null ? exact : actions.get(control.withShift(false));
    }

    /** Returns an action's controls, the main one first. */
    public List<Control> controlsOf(Action action) {
        return actions.entrySet().stream()
                .filter(entry -> entry.getValue() == action)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void keys(Action action, int... codes) {
        for (int code : codes) {
            bind(Control.key(code), action);
        }
    }
}
