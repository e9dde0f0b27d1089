package muscleman.core.level;

import static java.util.Objects.requireNonNull;

/**
 * An entity as its level's author placed it.
 *
 * @param spec what it is
 * @param x its column
 * @param y its row
 */
public record Placement(EntitySpec spec, int x, int y) {
    /** Refuses a null spec. */
    public Placement {
        requireNonNull(spec, "spec");
    }
}
