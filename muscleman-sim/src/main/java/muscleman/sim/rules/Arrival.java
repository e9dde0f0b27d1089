package muscleman.sim.rules;

import static muscleman.sim.store.Catalog.PLAYER;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** Finds the nearest cell that travellers fit in, so that an item left on a spawn locks no one out. */
public final class Arrival {
    private final Store store;
    private final IntArrayList queue = new IntArrayList();
    private final BitSet seen = new BitSet(0);

    public Arrival(Store store) {
        this.store = store;
    }

    /** Returns the cell, or 0 if none fits. The player and what they carry are in nobody's way. */
    public int nearest(int start, int facing, boolean carrying) {
        Room room = store.roomAt(start);
        int reach = carrying ? room.delta(facing) : 0;
        if (fits(start, reach)) {
            return start;
        }
        queue.clear();
        queue.add(start);
        seen.clear();
        seen.set(start - room.firstCell);
        int best = 0;
        for (int head = 0; best == 0 && head < queue.size(); ) {
            for (int ringEnd = queue.size(); head < ringEnd; head++) {
                for (int dir = 0; dir < 4; dir++) {
                    int cell = queue.getInt(head) + room.delta(dir);
                    if (hasFooting(cell) && !seen.get(cell - room.firstCell)) {
                        seen.set(cell - room.firstCell);
                        queue.add(cell);
                        best = fits(cell, reach) && (best == 0 || cell < best) ? cell : best;
                    }
                }
            }
        }
        return best;
    }

    private boolean fits(int cell, int reach) {
        return Lines.isFirm(store, cell) && isFree(cell) && isFree(cell + reach);
    }

    private boolean hasFooting(int cell) {
        return store.body(cell) == PLAYER || Lines.hasFooting(store, cell);
    }

    private boolean isFree(int cell) {
        int body = store.body(cell);
        return body == 0 || body == PLAYER || body == store.carried();
    }
}
