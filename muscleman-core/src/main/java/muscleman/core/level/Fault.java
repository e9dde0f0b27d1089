package muscleman.core.level;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import muscleman.core.GridPos;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with a level or a pack. Immutable. Its wording is for people, and may change. */
public final class Fault {
    private final String source;
    private final String place;
    private final String cause;
    private final @Nullable GridPos cell;

    /** Makes a fault that has no cell. */
    public Fault(String source, String place, String cause) {
        this(source, place, cause, null);
    }

    Fault(String source, GridPos cell, String cause) {
        this(source, "cell " + cell, cause, cell);
    }

    /** Makes a fault in a cell of a level or, given null, in none. */
    public Fault(String source, String place, String cause, @Nullable GridPos cell) {
        this.source = requireNonNull(source, "source");
        this.place = requireNonNull(place, "place");
        this.cause = requireNonNull(cause, "cause");
        this.cell = cell;
    }

    /** Returns the file, or the level's id if it was built in code. */
    public String source() {
        return source;
    }

    /** Returns a line, a JSON path or a cell, or an empty string if the whole source is at fault. */
    public String place() {
        return place;
    }

    /** Returns what is wrong. */
    public String cause() {
        return cause;
    }

    /** Returns the level's cell that breaks a rule, or null if the fault is in the text or in no one cell. */
    public @Nullable GridPos cell() {
        return cell;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fault fault
                && source.equals(fault.source)
                && place.equals(fault.place)
                && cause.equals(fault.cause)
                && Objects.equals(cell, fault.cell);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, place, cause, cell);
    }

    /** Returns the fault as one line that is safe to print on a terminal. */
    @Override
    public String toString() {
        return Words.printable(source + ": " + (place.isEmpty() ? "" : place + ": ") + cause);
    }
}
