package muscleman.sim.rules;

import static muscleman.sim.store.Masks.BLOCKS_MOVEMENT;
import static muscleman.sim.store.Masks.BLOCKS_PUSH;
import static muscleman.sim.store.Masks.HELD;
import static muscleman.sim.store.Masks.PUSHABLE;
import static muscleman.sim.store.Masks.WATER_CELL;

import muscleman.sim.store.Store;

/** Footing and lines: the two questions that every rule asks of the cells. */
public final class Lines {
    /** What stops a line that a step or a machine drives, besides a body: a weak wall. */
    static final long ON_THE_GROUND = BLOCKS_MOVEMENT;
    /** What stops a swing's line, besides a body: nothing. */
    static final long IN_THE_AIR = 0;

    private Lines() {}

    public static boolean hasFooting(Store store, int cell) {
        return isFirm(store, cell) && (store.mask(store.body(cell)) & (BLOCKS_PUSH | PUSHABLE)) != BLOCKS_PUSH;
    }

    /** Tells whether a cell would give footing if nothing stood in it. */
    public static boolean isFirm(Store store, int cell) {
        return (store.ground(cell) & (BLOCKS_MOVEMENT | WATER_CELL)) == 0;
    }

    /** Returns the terminus of the line from a cell. */
    static int terminus(Store store, int start, int delta, long stoppedBy) {
        int cell = start;
        while (collects(store, cell, stoppedBy)) {
            cell += delta;
        }
        return cell;
    }

    static boolean collects(Store store, int cell, long stoppedBy) {
        return ((store.mask(store.body(cell)) & (PUSHABLE | HELD)) | (store.ground(cell) & stoppedBy)) == PUSHABLE;
    }

    static boolean isHard(Store store, int terminus, long stoppedBy) {
        return (store.body(terminus) | (store.ground(terminus) & stoppedBy)) != 0;
    }
}
