package muscleman.sim.store;

import java.util.Arrays;

/** The cells that changed since the world was last settled. Environmental rules look at nothing else. */
public final class Touched {
    private int[] cells = new int[16];
    private int size;
    private long stirred;

    public int size() {
        return size;
    }

    public int get(int index) {
        return cells[index];
    }

    /** Returns the masks of what moved and of what lies in these cells, so that a rule can be skipped at a glance. */
    public long stirred() {
        return stirred;
    }

    public void stir(long masks) {
        stirred |= masks;
    }

    public void clear() {
        size = 0;
        stirred = 0;
    }

    void add(int first, int second, long masks) {
        int at = size;
        if (at + 2 > cells.length) {
            cells = Arrays.copyOf(cells, cells.length * 2);
        }
        cells[at] = first;
        cells[at + 1] = second;
        size = at + 2;
        stirred |= masks;
    }

    void add(int cell, long masks) {
        add(cell, cell, masks);
        size--;
    }
}
