package muscleman.core.level;

import muscleman.core.text.Words;

/**
 * One thing that is wrong with a level or a pack.
 *
 * @param source the file, or the level's id if it was built in code
 * @param place a line, a JSON path or a cell; empty if the whole source is at fault
 * @param cause what is wrong
 */
public record Fault(String source, String place, String cause) {
    /** Returns the fault as one line that is safe to print on a terminal. */
    @Override
    public String toString() {
        return Words.printable(source + ": " + (place.isEmpty() ? "" : place + ": ") + cause);
    }
}
