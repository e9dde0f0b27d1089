package muscleman.core;

/**
 * A cell of a level. (0,0) is the top left one.
 *
 * @param x the column, growing to the right
 * @param y the row, growing downward
 */
public record GridPos(int x, int y) {
    /** Returns the neighbouring cell in a direction. */
    public GridPos plus(GridDir dir) {
        return new GridPos(x + dir.dx(), y + dir.dy());
    }

    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
