package muscleman.sim.search;

import static muscleman.sim.store.Masks.BLOCKS_PUSH;
import static muscleman.sim.store.Masks.DOOR;
import static muscleman.sim.store.Masks.EXIT;
import static muscleman.sim.store.Masks.LEVEL_TRANSITION;
import static muscleman.sim.store.Masks.LOCKED_BY;
import static muscleman.sim.store.Masks.PRESSURE_PLATE;
import static muscleman.sim.store.Masks.PUSHABLE;
import static muscleman.sim.store.Masks.READABLE;
import static muscleman.sim.store.Masks.SIGNAL_TARGET;
import static muscleman.sim.store.Masks.STATIC;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import muscleman.sim.store.Catalog;
import muscleman.sim.store.Kind;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** Everything in the active room that a search has to think about, found once. */
final class Cast {
    final Room room;
    /** What can move, change or appear: items, dozers and doors, with whatever is inside them. */
    final int[] changing;
    /** Those of them that are items. */
    final int[] items;

    final int[] plates;
    final int[] waysOut;
    /** The masks that all of these start with, and those of the terrain. */
    private final long anyMask;

    Cast(Store store) {
        room = store.room();
        Catalog catalog = store.catalog;
        IntArrayList found = new IntArrayList();
        IntArrayList plateList = new IntArrayList();
        IntArrayList ways = new IntArrayList();
        long masks = 0;
        for (int cell = room.firstCell; cell < room.endCell; cell++) {
            int floor = store.floor(cell);
            int body = store.body(cell);
            masks |= store.mask(floor);
            if (store.is(floor, PRESSURE_PLATE)) {
                plateList.add(floor);
            } else if (store.is(floor, LEVEL_TRANSITION | EXIT)) {
                ways.add(floor);
            } else if (store.is(floor, SIGNAL_TARGET | BLOCKS_PUSH) && store.is(floor, DOOR)) {
                found.add(floor);
            }
            for (int member = body; isLoose(store, cell) && member < catalog.familyEnd(body); member++) {
                found.add(member);
                masks |= catalog.kind(member).mask;
            }
        }
        changing = found.toIntArray();
        items = found.intStream()
                .filter(entity -> catalog.kind(entity).is(PUSHABLE))
                .toArray();
        plates = plateList.toIntArray();
        waysOut = ways.toIntArray();
        anyMask = masks;
    }

    /** Tells whether anything here has, or may come to have, any of these bits. */
    boolean has(long bits) {
        return (anyMask & bits) != 0;
    }

    static boolean opens(Kind item, Kind door) {
        return door.is(LOCKED_BY) ? item.color == door.color : item.name == door.name;
    }

    /** Tells whether a cell is taken for good. */
    static boolean isWall(Store store, int cell) {
        long body = store.mask(store.body(cell));
        // Anything else is taken to be able to move or vanish, so that a new rule cannot make a proof wrong.
        return (body & STATIC) != 0 || (body & (READABLE | PUSHABLE)) == READABLE;
    }

    private static boolean isLoose(Store store, int cell) {
        return store.body(cell) > Catalog.PLAYER && !isWall(store, cell) && !store.is(store.body(cell), DOOR);
    }
}
