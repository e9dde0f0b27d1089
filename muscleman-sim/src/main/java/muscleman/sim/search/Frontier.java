package muscleman.sim.search;

import java.util.Arrays;

/** The open states, in buckets by a small whole priority. Within a bucket, the newest comes first. */
final class Frontier {
    private static final int[] EMPTY = {};

    private int[][] buckets = {};
    private int[] sizes = {};
    private int lowest;
    private long bytes;

    void add(int priority, int state) {
        if (priority >= buckets.length) {
            int known = buckets.length;
            buckets = Arrays.copyOf(buckets, priority + priority / 2 + 16);
            Arrays.fill(buckets, known, buckets.length, EMPTY);
            sizes = Arrays.copyOf(sizes, buckets.length);
            bytes += 8L * (buckets.length - known);
        }
        if (sizes[priority] == buckets[priority].length) {
            resize(priority, sizes[priority] + sizes[priority] / 4 + 8);
        }
        buckets[priority][sizes[priority]++] = state;
        lowest = Math.min(lowest, priority);
    }

    /** Returns the lowest priority of any open state, or {@link Integer#MAX_VALUE} if there is none. */
    int lowest() {
        while (lowest < sizes.length && sizes[lowest] == 0) {
            if (buckets[lowest].length > 256) {
                resize(lowest, 0);
            }
            lowest++;
        }
        return lowest < sizes.length ? lowest : Integer.MAX_VALUE;
    }

    /** Removes a state of the priority that {@link #lowest} has just given. */
    int take() {
        return buckets[lowest][--sizes[lowest]];
    }

    long bytes() {
        return bytes;
    }

    private void resize(int priority, int capacity) {
        bytes += 4L * (capacity - buckets[priority].length);
        buckets[priority] = Arrays.copyOf(buckets[priority], capacity);
    }
}
