package muscleman.render.board;

import static muscleman.render.art.Art.CELL;

import muscleman.core.GridDir;
import muscleman.core.level.Wire;

/** The shape of a piece of wire: an arm toward each side, in an outline and then a core. */
final class WireShape {
    /** Paints the outline or the core of one arm in a cell, if there is such an arm. */
    interface Arms {
        void paint(int x, int y, GridDir side, boolean core);
    }

    /** The reach of an arm that joins its neighbour. */
    static final int TO_THE_EDGE = CELL / 2;

    private static final GridDir[] SIDES = GridDir.values();

    private WireShape() {}

    /** At a crossing, the second wire's outline comes over the first wire, which shows that they do not touch. */
    static void paint(Wire piece, int x, int y, Arms arms) {
        boolean crossing = piece == Wire.CROSSING;
        for (int pass = 0; pass < 4; pass++) {
            boolean core = crossing ? pass % 2 == 1 : pass >= 2;
            int axis = crossing ? pass / 2 : pass % 2;
            arms.paint(x, y, SIDES[axis], core);
            arms.paint(x, y, SIDES[axis + 2], core);
        }
    }

    static int halfWidth(boolean core) {
        return core ? 1 : 2;
    }

    /** Fills an arm from the middle of its cell, for so many pixels toward a side. */
    static void fill(Brush brush, int x, int y, GridDir side, boolean core, int reach, int color) {
        int half = halfWidth(core);
        int left = side == GridDir.LEFT ? reach : half;
        int up = side == GridDir.UP ? reach : half;
        brush.fill(
                x * CELL + CELL / 2 - left,
                y * CELL + CELL / 2 - up,
                left + (side == GridDir.RIGHT ? reach : half),
                up + (side == GridDir.DOWN ? reach : half),
                color);
    }
}
