package muscleman.sim.search;

import static muscleman.sim.store.Masks.ACTOR;
import static muscleman.sim.store.Masks.ALIVE;
import static muscleman.sim.store.Masks.DOZER_BRAIN;
import static muscleman.sim.store.Masks.HEAVY;
import static muscleman.sim.store.Masks.LIFTABLE;
import static muscleman.sim.store.Masks.NEEDS_HEAVY;
import static muscleman.sim.store.Masks.PUSHABLE;
import static muscleman.sim.store.Masks.STATIC;

import java.util.Arrays;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** A lower bound on the inputs that press every heavy plate, and a proof when none can. */
final class PlateBound {
    private static final int MOST_TABLE_CELLS = 1 << 22;
    private static final int MOST_MATCHED = 96;

    /** Whether an input moves at most one item one cell, as in Sokoban, so that distances add up. */
    final boolean isClassic;
    /** Whether, besides, every heavy thing has to end on a plate. */
    final boolean needsEveryBox;

    final int[] heavies;

    private final Store store;
    private final Room room;
    private final int plates;
    private final boolean provesNothing;
    private final int[] toNearest;
    private final int[][] toEach;
    private final Matching matching;
    private final int[] cells;
    private final boolean[] asWall;

    PlateBound(Store store, Cast cast) {
        this.store = store;
        this.room = cast.room;
        int[] targets = Arrays.stream(cast.plates)
                .filter(plate -> store.is(plate, NEEDS_HEAVY))
                .map(store::cell)
                .toArray();
        plates = targets.length;
        heavies = Arrays.stream(cast.items)
                .filter(item -> store.catalog.kind(item).is(HEAVY))
                .toArray();
        // A dozer presses a heavy plate too, and a heavy thing in a crate can be carried anywhere.
        provesNothing =
                plates == 0 || cast.has(DOZER_BRAIN) || Arrays.stream(heavies).anyMatch(item -> !store.is(item, ALIVE));
        isClassic = !provesNothing && room.pushLimit == 1 && !cast.has(LIFTABLE | ACTOR);
        needsEveryBox = isClassic && heavies.length == plates;
        Distances distances = new Distances(store, cast);
        toNearest = distances.sliding(targets);
        boolean matches = !provesNothing
                && heavies.length <= MOST_MATCHED
                && (long) plates * toNearest.length <= MOST_TABLE_CELLS;
        toEach = matches ? Arrays.stream(targets).mapToObj(distances::sliding).toArray(int[][]::new) : new int[0][];
        matching = new Matching(toEach.length, heavies.length);
        cells = new int[heavies.length];
        asWall = new boolean[toNearest.length];
    }

    /** Returns the bound, or {@link Distances#NEVER}. */
    int estimate() {
        if (provesNothing) {
            return 0;
        }
        int usable = 0;
        int sum = 0;
        for (int item : heavies) {
            int cell = store.cell(item) - room.firstCell;
            if (store.is(item, HEAVY) && toNearest[cell] != Distances.NEVER) {
                cells[usable++] = cell;
                sum += toNearest[cell];
            }
        }
        boolean noSpare = usable == plates;
        for (int i = 0; isClassic && noSpare && i < usable; i++) {
            if (toNearest[cells[i]] != 0 && isFrozen(cells[i] + room.firstCell, 0)) {
                return Distances.NEVER;
            }
        }
        if (usable < plates) {
            return Distances.NEVER;
        }
        int least = toEach.length > 0
                ? matching.least(toEach, cells, usable)
                : noSpare ? Math.min(sum, Distances.NEVER - 1) : 0;
        return least >= Distances.NEVER ? Distances.NEVER : isClassic ? least : 0;
    }

    /** Tells whether an item can never be pushed again, unless a needed one is pushed where it is of no use. */
    private boolean isFrozen(int cell, int depth) {
        asWall[cell - room.firstCell] = true;
        boolean frozen = depth < 12 && isStuckAlong(cell, 1, depth) && isStuckAlong(cell, room.stride, depth);
        asWall[cell - room.firstCell] = false;
        return frozen;
    }

    private boolean isStuckAlong(int cell, int delta, int depth) {
        int before = cell - delta;
        int after = cell + delta;
        if (isWall(before) || isWall(after)) {
            return true;
        }
        boolean needed = store.is(store.body(cell), HEAVY) && !isDead(cell);
        return (needed && isDead(before) && isDead(after))
                || (store.is(store.body(before), PUSHABLE) && isFrozen(before, depth + 1))
                || (store.is(store.body(after), PUSHABLE) && isFrozen(after, depth + 1));
    }

    /** Tells whether a heavy thing in a cell can reach no heavy plate. */
    boolean isDead(int cell) {
        return toNearest[cell - room.firstCell] == Distances.NEVER;
    }

    private boolean isWall(int cell) {
        return asWall[cell - room.firstCell] || store.is(store.body(cell), STATIC);
    }
}
