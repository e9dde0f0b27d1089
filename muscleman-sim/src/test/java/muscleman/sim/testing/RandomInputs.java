package muscleman.sim.testing;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Random;
import muscleman.core.Input;

/** Seeded tapes of inputs. */
public final class RandomInputs {
    /** Short phrases, so that grabbing and swinging come together more often than single letters would. */
    private static final String TICKS = "U D L R U D L R U D L R UU DD LL RR G G G Q E Q E GE GQ W";

    private RandomInputs() {}

    /** Returns inputs that all run a tick. */
    public static List<Input> ticks(long seed, int length) {
        return tape(seed, length, TICKS);
    }

    /** Returns ticks mixed with undo, redo and restart. */
    public static List<Input> withHistory(long seed, int length) {
        return tape(seed, length, TICKS + " " + TICKS + " Z Z ZZZ Y ZY ZZYY X");
    }

    /** Returns inputs of every kind, room reset included. */
    public static List<Input> all(long seed, int length) {
        return tape(seed, length, TICKS + " " + TICKS + " Z Z ZZZ Y ZY ZZYY X N");
    }

    private static List<Input> tape(long seed, int length, String choices) {
        Random random = new Random(HashCommon.murmurHash3(~seed));
        String[] phrases = choices.split(" ", -1);
        // Many random levels start with the player set up for this swing.
        StringBuilder letters = new StringBuilder(random.nextBoolean() ? "GE" : "");
        while (letters.length() < length) {
            letters.append(phrases[random.nextInt(phrases.length)]);
        }
        return Input.parse(letters.substring(0, length));
    }
}
