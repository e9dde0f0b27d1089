package muscleman.render.art;

/** The bits that say which of a cell's eight neighbours are of its own kind. */
public final class Joins {
    public static final int NORTH = 1;
    public static final int EAST = 2;
    public static final int SOUTH = 4;
    public static final int WEST = 8;
    public static final int NORTH_EAST = 16;
    public static final int SOUTH_EAST = 32;
    public static final int SOUTH_WEST = 64;
    public static final int NORTH_WEST = 128;

    /** The four neighbours that share a side. */
    static final int SIDES = 15;

    /** The number of combinations. */
    static final int COUNT = 256;

    private Joins() {}

    /** Drops the corners that make no difference because a side next to them is open, which leaves 47 shapes. */
    static int shape(int joins) {
        return (joins & SIDES)
                | corner(joins, NORTH | EAST, NORTH_EAST)
                | corner(joins, SOUTH | EAST, SOUTH_EAST)
                | corner(joins, SOUTH | WEST, SOUTH_WEST)
                | corner(joins, NORTH | WEST, NORTH_WEST);
    }

    private static int corner(int joins, int sides, int corner) {
        return (joins & sides) == sides ? joins & corner : 0;
    }
}
