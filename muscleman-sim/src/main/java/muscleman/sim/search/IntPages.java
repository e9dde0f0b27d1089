package muscleman.sim.search;

import java.util.Arrays;

/** A growing list of ints in pages, so that growth copies nothing and wastes at most one page. */
final class IntPages {
    private static final int BITS = 8;
    private static final int PAGE = 1 << BITS;

    private static final int HEADER_BYTES = 16;

    private int[][] pages = new int[8][];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return pages[index >>> BITS][index & (PAGE - 1)];
    }

    void set(int index, int value) {
        pages[index >>> BITS][index & (PAGE - 1)] = value;
    }

    void add(int value) {
        if ((size & (PAGE - 1)) == 0) {
            if (size >>> BITS == pages.length) {
                pages = Arrays.copyOf(pages, pages.length * 2);
            }
            pages[size >>> BITS] = new int[PAGE];
        }
        set(size++, value);
    }

    long bytes() {
        return (4L * PAGE + HEADER_BYTES) * ((size + PAGE - 1) >>> BITS) + 4L * pages.length;
    }
}
