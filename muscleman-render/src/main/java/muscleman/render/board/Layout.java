package muscleman.render.board;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.function.IntPredicate;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Placement;

/** What never changes in a level: its terrain, and which cells are the room and which are its surroundings. */
final class Layout {
    private static final int WALL = 1;
    private static final int WEAK = 2;
    private static final int WATER = 4;
    private static final int ROOM = 8;
    private static final int OUTSIDE = 16;
    private static final int SHUT = 32;
    private static final int THING = 64;
    private static final int START = 128;

    final LevelDescriptor level;
    final Groups groups;
    final int width;
    final int height;

    private final byte[] cells;

    Layout(LevelDescriptor level) {
        this.level = level;
        this.groups = new Groups(level);
        this.width = level.width();
        this.height = level.height();
        this.cells = new byte[width * height];
        for (Placement placement : level.placements()) {
            mark(placement.y() * width + placement.x(), flagOf(placement.spec().recipe()));
        }
        flood(ROOM, cell -> is(cell, START), cell -> !is(cell, WALL));
        flood(OUTSIDE, this::isOnEdge, cell -> !is(cell, WALL | ROOM));
        // A sealed chamber with something in it is there to be seen, so it is room too.
        flood(ROOM, cell -> cells[cell] != 0, cell -> !is(cell, WALL | OUTSIDE));
        // Of the walls that the surroundings reach, only those that line the room are kept.
        flood(
                OUTSIDE,
                cell -> isOnEdge(cell) || !is(cell, WALL),
                cell -> !is(cell, ROOM) && !(is(cell, WALL) && linesRoom(cell)));
    }

    /** Tells whether a cell looks like strong wall, as a shut secret door does. */
    boolean isWall(int x, int y) {
        int flags = flags(x, y);
        return (flags & SHUT) != 0 || (flags & (WALL | OUTSIDE)) == WALL;
    }

    boolean isWeakWall(int x, int y) {
        return (flags(x, y) & WEAK) != 0;
    }

    boolean isWater(int x, int y) {
        return (flags(x, y) & WATER) != 0;
    }

    boolean isOutside(int x, int y) {
        return (flags(x, y) & OUTSIDE) != 0;
    }

    /** Tells whether a cell shows nothing but the surroundings' ground. */
    boolean isBare(int x, int y) {
        return (flags(x, y) & ~WALL) == OUTSIDE;
    }

    /** Says how a secret door looks in this frame, since the walls beside it join it only while it is shut. */
    void setShut(int x, int y, boolean shut) {
        int cell = y * width + x;
        cells[cell] = (byte) (shut ? cells[cell] | SHUT : cells[cell] & ~SHUT);
    }

    private int flags(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? OUTSIDE : cells[y * width + x];
    }

    private static int flagOf(EntityRecipe recipe) {
        return switch (recipe) {
            case WALL_STRONG -> WALL;
            case WALL_WEAK -> WEAK;
            case WATER -> WATER;
            case PLAYER, SPAWN -> START;
            default -> THING;
        };
    }

    private boolean is(int cell, int anyFlag) {
        return (cells[cell] & anyFlag) != 0;
    }

    private boolean isOnEdge(int cell) {
        return cell < width || cell >= cells.length - width || cell % width == 0 || cell % width == width - 1;
    }

    private boolean linesRoom(int cell) {
        for (int i = 0; i < 9; i++) {
            if ((flags(cell % width + i % 3 - 1, cell / width + i / 3 - 1) & ROOM) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Sets a flag on the passable cells that are starts, and on all that those reach. */
    private void flood(int flag, IntPredicate start, IntPredicate passable) {
        IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        for (int cell = 0; cell < cells.length; cell++) {
            if (start.test(cell) && passable.test(cell)) {
                mark(cell, flag);
                queue.enqueue(cell);
            }
        }
        GridDir[] directions = GridDir.values();
        while (!queue.isEmpty()) {
            int cell = queue.dequeueInt();
            for (GridDir direction : directions) {
                int x = cell % width + direction.dx();
                int y = cell / width + direction.dy();
                int next = y * width + x;
                if (x >= 0 && y >= 0 && x < width && y < height && !is(next, flag) && passable.test(next)) {
                    mark(next, flag);
                    queue.enqueue(next);
                }
            }
        }
    }

    private void mark(int cell, int flag) {
        cells[cell] = (byte) (cells[cell] | flag);
    }
}
