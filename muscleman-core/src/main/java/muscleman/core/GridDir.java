package muscleman.core;

/** The four directions, in clockwise order. */
public enum GridDir {
    /** Toward row 0. */
    UP(0, -1),
    /** Away from column 0. */
    RIGHT(1, 0),
    /** Away from row 0. */
    DOWN(0, 1),
    /** Toward column 0. */
    LEFT(-1, 0);

    private static final GridDir[] CLOCKWISE = values();

    private final int dx;
    private final int dy;

    GridDir(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the change of column in one step. */
    public int dx() {
        return dx;
    }

    /** Returns the change of row in one step. */
    public int dy() {
        return dy;
    }

    /** Returns the direction a quarter turn clockwise on screen. */
    public GridDir right() {
        return CLOCKWISE[(ordinal() + 1) & 3];
    }

    /** Returns the direction a quarter turn anticlockwise on screen. */
    public GridDir left() {
        return CLOCKWISE[(ordinal() + 3) & 3];
    }

    /** Returns the direction half a turn away. */
    public GridDir opposite() {
        return CLOCKWISE[(ordinal() + 2) & 3];
    }
}
