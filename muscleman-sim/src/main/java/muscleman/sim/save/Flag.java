package muscleman.sim.save;

import static muscleman.sim.store.Masks.COLLECTED;
import static muscleman.sim.store.Masks.OPENED;

import muscleman.core.Component;
import muscleman.core.text.Words;
import muscleman.sim.store.Masks;

/** Every way in which a row can differ from its recipe, by its name in files. A rule with a new bit adds a line here. */
enum Flag {
    HELD("held", Masks.HELD, Masks.LIFTABLE),
    OPEN("open", Masks.OPENING, Masks.DOOR),
    SUNK("sunk", Masks.SINKING, Masks.SINKABLE),
    PRESSED("pressed", Masks.PRESSED, Masks.PRESSURE_PLATE),
    SIGNAL_SEEN("signal_seen", Masks.SIGNAL_SEEN, Masks.DOOR),
    WANTS_OPEN("wants_open", Masks.WANTS_OPEN, Masks.DOOR),
    FINISHED("finished", Masks.FINISHED, Masks.of(Component.PLAYER)),
    OPENED("opened", Masks.OPENED, Masks.OPENABLE),
    COLLECTED("collected", Masks.COLLECTED, Masks.EDIBLE | Masks.ON_OPEN);

    final String word;
    /** The bits that it flips. */
    final long bits;
    /** An entity can have it only if it starts with one of these. */
    final long owners;

    Flag(String word, long bits, long owners) {
        this.word = word;
        this.bits = bits;
        this.owners = owners;
    }

    /** Tells whether it stays with a thing that is out of the world. */
    boolean lasts() {
        return this == OPENED || this == COLLECTED;
    }

    static Flag named(String word) throws Damage {
        for (Flag flag : values()) {
            if (flag.word.equals(word)) {
                return flag;
            }
        }
        throw new Damage("unknown flag " + Words.quote(word));
    }
}
