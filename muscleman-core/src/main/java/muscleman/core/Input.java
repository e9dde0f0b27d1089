package muscleman.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** One thing that a player can do, and its letter in replays. Later releases may add more. */
public enum Input {
    // The steps come first, in the order of the directions, and the ticks end with WAIT: the sim counts on both.
    /** Steps up. */
    UP('U'),
    /** Steps right. */
    RIGHT('R'),
    /** Steps down. */
    DOWN('D'),
    /** Steps left. */
    LEFT('L'),
    /** Grabs, drops or reads. */
    GRAB('G'),
    /** Swings anticlockwise. */
    SWING_LEFT('Q'),
    /** Swings clockwise. */
    SWING_RIGHT('E'),
    /** Lets the machines run. */
    WAIT('W'),
    /** Takes back the last step that changed anything. */
    UNDO('Z'),
    /** Repeats what was last undone. */
    REDO('Y'),
    /** Returns the whole world to the last arrival by stairs, or to the start. */
    RESTART('X'),
    /** Puts the active level back as it was authored, with the player where they arrived. */
    RESET_ROOM('N');

    private static final Input[] ALL = values();
    private static final List<Input> TICKS =
            Arrays.stream(ALL).filter(Input::isTick).toList();

    private final char letter;

    Input(char letter) {
        this.letter = letter;
    }

    /** Returns this input's letter, in upper case. */
    public char letter() {
        return letter;
    }

    /** Tells whether this input runs a tick. The others run no phases, and emit no events. */
    public boolean isTick() {
        return ordinal() <= WAIT.ordinal();
    }

    /** Returns the inputs that run a tick: all that a bot or a search has to choose from. */
    public static List<Input> ticks() {
        return TICKS;
    }

    /** Returns the input that steps in a direction. */
    public static Input step(GridDir dir) {
        return ALL[dir.ordinal()];
    }

    /**
     * Reads input letters, in either case, ignoring white space.
     *
     * @throws IllegalArgumentException at the first character that is no input, naming it and its place
     */
    public static List<Input> parse(String letters) {
        List<Input> inputs = new ArrayList<>(letters.length());
        for (int i = 0; i < letters.length(); i++) {
            char c = letters.charAt(i);
            if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                inputs.add(forLetter(letters.codePointAt(i), i));
            }
        }
        return Collections.unmodifiableList(inputs);
    }

    /** Writes inputs as their letters. */
    public static String letters(List<Input> inputs) {
        StringBuilder letters = new StringBuilder(inputs.size());
        inputs.forEach(input -> letters.append(input.letter));
        return letters.toString();
    }

    private static Input forLetter(int letter, int index) {
        for (Input input : ALL) {
            if (input.letter == Character.toUpperCase(letter)) {
                return input;
            }
        }
        String shown = Character.isISOControl(letter)
                ? String.format(Locale.ROOT, "U+%04X", letter)
                : "'" + Character.toString(letter) + "'";
        throw new IllegalArgumentException("character " + (index + 1) + " of the inputs, " + shown
                + ", is not one of the letters " + letters(List.of(ALL)));
    }
}
