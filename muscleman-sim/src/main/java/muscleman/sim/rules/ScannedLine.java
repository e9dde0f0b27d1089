package muscleman.sim.rules;

import java.util.Arrays;
import muscleman.sim.store.Store;

/** One leg of a swing, copied out of the store so that the resolver needs nothing else. */
public final class ScannedLine {
    private int[] items = new int[8];
    private int size;
    private long anyItem;
    private int start;
    private int delta;
    private int blocker;

    void scan(Store store, int from, int step) {
        start = from;
        delta = step;
        size = 0;
        anyItem = 0;
        int cell = from;
        for (; Lines.collects(store, cell, Lines.IN_THE_AIR); cell += step) {
            if (size == items.length) {
                items = Arrays.copyOf(items, size * 2);
            }
            items[size++] = store.body(cell);
            anyItem |= store.mask(store.body(cell));
        }
        blocker = store.body(cell);
    }

    int size() {
        return size;
    }

    int item(int index) {
        return items[index];
    }

    /** Returns the cell of an item or, one past the last, the terminus. */
    int cell(int index) {
        return start + index * delta;
    }

    /** Tells whether any item has any of these bits. */
    boolean holds(long bits) {
        return (anyItem & bits) != 0;
    }

    /** Returns what makes the terminus hard, or 0 if it is soft. */
    int blocker() {
        return blocker;
    }
}
