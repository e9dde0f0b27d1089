package muscleman.core;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The colour of a key, and of the doors that it opens. Later releases may add more. */
public enum KeyColor {
    /** A primary colour. */
    RED,
    /** A primary colour. */
    BLUE,
    /** A primary colour. */
    YELLOW,
    /** Blue mixed with yellow. */
    GREEN,
    /** Red mixed with yellow. */
    ORANGE,
    /** Red mixed with blue. */
    PURPLE;

    /** Each row: two colours, and what they make in either order. */
    private static final KeyColor[][] MIXES = {{BLUE, YELLOW, GREEN}, {RED, YELLOW, ORANGE}, {RED, BLUE, PURPLE}};

    /** Returns the colour that two keys make when squeezed together, or null if they do not combine. */
    public @Nullable KeyColor mixedWith(KeyColor other) {
        requireNonNull(other, "other");
        for (KeyColor[] mix : MIXES) {
            if ((mix[0] == this && mix[1] == other) || (mix[1] == this && mix[0] == other)) {
                return mix[2];
            }
        }
        return null;
    }
}
