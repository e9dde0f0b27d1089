package muscleman.sim.search;

/**
 * The states of a search: a layout and the player's place in it. A layout's states form a chain that ends in the
 * layout's complement, so a state needs neither a key nor a slot in a hash table.
 */
final class StateTable {
    static final int NO_PARENT = -1;

    private static final int MOST_PACKED_PLACE_BITS = 14;

    final LayoutTable layouts;

    private final IntPages next = new IntPages();
    private final IntPages parent = new IntPages();
    /** From the top: the cost, the place if it fits, and whether the state is closed. */
    private final IntPages packed = new IntPages();

    private final IntPages widePlace = new IntPages();
    private final int placeBits;

    StateTable(int keyBits, int placeBits) {
        this.layouts = new LayoutTable(keyBits);
        this.placeBits = placeBits <= MOST_PACKED_PLACE_BITS ? placeBits : 0;
    }

    int size() {
        return next.size();
    }

    int largestCost() {
        return Integer.MAX_VALUE >>> (placeBits + 1);
    }

    /** Returns the state, or a negative number. */
    int find(int layout, int place) {
        int state = layouts.firstState(layout);
        while (state >= 0 && place(state) != place) {
            state = next.get(state);
        }
        return state;
    }

    int add(int layout, int place, int from, int cost) {
        int state = next.size();
        next.add(layouts.firstState(layout));
        layouts.setFirstState(layout, state);
        parent.add(from);
        packed.add((cost << placeBits | (placeBits == 0 ? 0 : place)) << 1);
        if (placeBits == 0) {
            widePlace.add(place);
        }
        return state;
    }

    /** Gives a state a cheaper way in, and opens it again. */
    void improve(int state, int from, int cost) {
        parent.set(state, from);
        packed.set(state, (cost << placeBits | (placeBits == 0 ? 0 : place(state))) << 1);
    }

    /** Returns the next state of the same layout, or a negative number. */
    int next(int state) {
        return next.get(state);
    }

    int layout(int state) {
        int link = state;
        while (link >= 0) {
            link = next.get(link);
        }
        return ~link;
    }

    int place(int state) {
        return placeBits == 0 ? widePlace.get(state) : (packed.get(state) >>> 1) & ((1 << placeBits) - 1);
    }

    int cost(int state) {
        return packed.get(state) >>> (placeBits + 1);
    }

    int parent(int state) {
        return parent.get(state);
    }

    boolean isClosed(int state) {
        return (packed.get(state) & 1) != 0;
    }

    void close(int state) {
        packed.set(state, packed.get(state) | 1);
    }

    long bytes() {
        return layouts.bytes() + next.bytes() + parent.bytes() + packed.bytes() + widePlace.bytes();
    }
}
