package muscleman.render.input;

import java.util.Arrays;
import muscleman.core.Input;
import org.jspecify.annotations.Nullable;

/** Something that the player can ask for, whatever it is bound to. */
public enum Action {
    UP("Step up", Input.UP, Repeat.STEADY),
    LEFT("Step left", Input.LEFT, Repeat.STEADY),
    DOWN("Step down", Input.DOWN, Repeat.STEADY),
    RIGHT("Step right", Input.RIGHT, Repeat.STEADY),
    GRAB("Grab, drop or read", Input.GRAB, Repeat.NEVER),
    SWING_LEFT("Swing left", Input.SWING_LEFT, Repeat.NEVER),
    SWING_RIGHT("Swing right", Input.SWING_RIGHT, Repeat.NEVER),
    WAIT("Wait", Input.WAIT, Repeat.STEADY),
    UNDO("Undo", Input.UNDO, Repeat.QUICKENING),
    REDO("Redo", Input.REDO, Repeat.QUICKENING),
    RESTART("Restart", Input.RESTART, Repeat.NEVER),
    RESET_ROOM("Reset room", Input.RESET_ROOM, Repeat.NEVER),
    HINT("Hint", null, Repeat.NEVER),
    MAP("Map, or levels", null, Repeat.NEVER),
    FULL_SCREEN("Full screen", null, Repeat.NEVER),
    MENU("Menu, or back", null, Repeat.NEVER),
    CHOOSE("Choose", null, Repeat.NEVER);

    private final String label;
    private final @Nullable Input input;
    final Repeat repeat;

    Action(String label, @Nullable Input input, Repeat repeat) {
        this.label = label;
        this.input = input;
        this.repeat = repeat;
    }

    /** Returns the action that gives an input. */
    public static Action of(Input input) {
        return Arrays.stream(values())
                .filter(action -> action.input == input)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the name that players see. */
    public String label() {
        return label;
    }

    /** Returns what this asks of the world, or null if it asks nothing of it. */
    public @Nullable Input input() {
        return input;
    }
}
