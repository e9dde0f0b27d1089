package muscleman.core.level;

import muscleman.core.GridPos;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with a level or a pack.
 *
 * @param source the file, or the level's id if it was built in code
 * @param place a line, a JSON path or a cell; empty if the whole source is at fault
 * @param cause what is wrong
 * @param cell the cell that is at fault, if a level's or a pack's own checks named one
 */
public record Fault(
        String source, String place, String cause, @Nullable GridPos cell) {
    /** Makes a fault that has no cell. */
    public Fault(String source, String place, String cause) {
        this(source, place, cause, null);
    }

    /** Returns the fault as one line that is safe to print on a terminal. */
    @Override
    public String toString() {
        return Words.printable(source + ": " + (place.isEmpty() ? "" : place + ": ") + cause);
    }
}
