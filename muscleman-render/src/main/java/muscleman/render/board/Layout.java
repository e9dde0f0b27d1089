package muscleman.render.board;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.function.IntPredicate;
import muscleman.core.Component;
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
        IntArrayFIFOQueue starts = new IntArrayFIFOQueue();
        for (Placement placement : level.placements()) {
            int cell = placement.y() * width + placement.x();
            EntityRecipe recipe = placement.spec().recipe();
            mark(cell, flagOf(recipe));
            if (recipe.has(Component.PLAYER) || recipe.has(Component.SPAWN_POINT)) {
                mark(cell, ROOM);
                starts.enqueue(cell);
            }
        }
        flood(starts, ROOM, cell -> (cells[cell] & WALL) == 0);
        findOutside();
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
            default -> THING;
        };
    }

    /** Outside is whatever the map's edge reaches without crossing the room or the walls that line it. */
    private void findOutside() {
        IntArrayFIFOQueue starts = new IntArrayFIFOQueue();
        IntPredicate open = cell -> (cells[cell] & ROOM) == 0 && ((cells[cell] & WALL) == 0 || !linesRoom(cell));
        for (int cell = 0; cell < cells.length; cell++) {
            int x = cell % width;
            int y = cell / width;
            if ((x == 0 || y == 0 || x == width - 1 || y == height - 1) && open.test(cell)) {
                mark(cell, OUTSIDE);
                starts.enqueue(cell);
            }
        }
        // A sealed chamber with something in it is there to be seen, so it is room too.
        flood(starts, OUTSIDE, cell -> (cells[cell] & (ROOM | WALL)) == 0);
        for (int cell = 0; cell < cells.length; cell++) {
            if ((cells[cell] & (WALL | ROOM | OUTSIDE)) == 0 && cells[cell] != 0) {
                mark(cell, ROOM);
                starts.enqueue(cell);
            }
        }
        flood(starts, ROOM, cell -> (cells[cell] & (WALL | OUTSIDE)) == 0);
        for (int cell = 0; cell < cells.length; cell++) {
            if ((cells[cell] & OUTSIDE) != 0 && !open.test(cell)) {
                cells[cell] = (byte) (cells[cell] & ~OUTSIDE);
            } else if ((cells[cell] & OUTSIDE) != 0 || cells[cell] == 0) {
                mark(cell, OUTSIDE);
                starts.enqueue(cell);
            }
        }
        flood(starts, OUTSIDE, open);
    }

    private boolean linesRoom(int cell) {
        for (int i = 0; i < 9; i++) {
            if ((flags(cell % width + i % 3 - 1, cell / width + i / 3 - 1) & ROOM) != 0) {
                return true;
            }
        }
        return false;
    }

    private void flood(IntArrayFIFOQueue queue, int flag, IntPredicate passable) {
        GridDir[] directions = GridDir.values();
        while (!queue.isEmpty()) {
            int cell = queue.dequeueInt();
            for (GridDir direction : directions) {
                int x = cell % width + direction.dx();
                int y = cell / width + direction.dy();
                int next = y * width + x;
                if (x >= 0 && y >= 0 && x < width && y < height && (cells[next] & flag) == 0 && passable.test(next)) {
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
