package muscleman.sim.search;

import it.unimi.dsi.fastutil.HashCommon;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Stores each layout's key once, in as many bytes as it needs, with its bound and the first of its states. */
final class LayoutTable {
    static final int ABSENT = -1;
    static final int LARGEST_BOUND = Character.MAX_VALUE;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle CHARS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int BOUND_AT = 4;
    private static final int KEY_AT = 6;
    private static final int PAGE_OVERHEAD = 24;

    private final int words;
    private final long lastWordBits;
    private final int width;
    private final int pageBits;
    private final long[] scratch;
    private byte[][] pages = new byte[8][];
    /** Open addressing. A slot holds an id plus one, under as many bits of its hash as there is room for. */
    private int[] slots = new int[256];

    private int idBits = 0xFF;
    private int size;

    LayoutTable(int keyBits) {
        int keyBytes = (keyBits + 7) / 8;
        words = (keyBytes + 7) / 8;
        lastWordBits = -1L >>> (8 * (8 * words - keyBytes));
        width = KEY_AT + keyBytes;
        pageBits = Math.max(0, Integer.numberOfLeadingZeros(width) - 20);
        scratch = new long[words];
    }

    int find(long[] key) {
        long hash = hash(key);
        int tag = (int) hash & ~idBits;
        for (int at = slotOf(hash); slots[at] != 0; at = at + 1 == slots.length ? 0 : at + 1) {
            if ((slots[at] & ~idBits) == tag && holds((slots[at] & idBits) - 1, key)) {
                return (slots[at] & idBits) - 1;
            }
        }
        return ABSENT;
    }

    int add(long[] key, int bound) {
        if (size >= slots.length - slots.length / 6) {
            grow();
        }
        int id = size++;
        if (offset(id) == 0) {
            if (id >>> pageBits == pages.length) {
                pages = Arrays.copyOf(pages, pages.length * 2);
            }
            // The spare bytes let the last key be read as whole longs.
            pages[id >>> pageBits] = new byte[(width << pageBits) + Long.BYTES];
        }
        for (int i = 0; i < words; i++) {
            LONGS.set(page(id), offset(id) + KEY_AT + 8 * i, key[i]);
        }
        CHARS.set(page(id), offset(id) + BOUND_AT, (char) Math.min(bound, LARGEST_BOUND));
        setFirstState(id, ~id);
        link(id, hash(key));
        return id;
    }

    void read(int id, long[] key) {
        for (int i = 0; i < words; i++) {
            key[i] = word(id, i);
        }
    }

    int bound(int id) {
        return (char) CHARS.get(page(id), offset(id) + BOUND_AT);
    }

    int firstState(int id) {
        return (int) INTS.get(page(id), offset(id));
    }

    void setFirstState(int id, int state) {
        INTS.set(page(id), offset(id), state);
    }

    long bytes() {
        return 4L * (slots.length + pages.length) + ((size >>> pageBits) + 1L) * ((width << pageBits) + PAGE_OVERHEAD);
    }

    /** Returns the bytes that the next growth needs for a moment, on top of {@link #bytes}. */
    long headroom() {
        return 6L * slots.length;
    }

    private boolean holds(int id, long[] key) {
        for (int i = 0; i < words; i++) {
            if (word(id, i) != key[i]) {
                return false;
            }
        }
        return true;
    }

    private long word(int id, int index) {
        long word = (long) LONGS.get(page(id), offset(id) + KEY_AT + 8 * index);
        return index == words - 1 ? word & lastWordBits : word;
    }

    private void grow() {
        slots = new int[slots.length + slots.length / 2];
        idBits = -1 >>> Integer.numberOfLeadingZeros(slots.length);
        for (int id = 0; id < size; id++) {
            read(id, scratch);
            link(id, hash(scratch));
        }
    }

    private void link(int id, long hash) {
        int at = slotOf(hash);
        while (slots[at] != 0) {
            at = at + 1 == slots.length ? 0 : at + 1;
        }
        slots[at] = ((int) hash & ~idBits) | (id + 1);
    }

    private int slotOf(long hash) {
        return (int) (((hash >>> 32) * slots.length) >>> 32);
    }

    private long hash(long[] key) {
        long hash = 0;
        for (int i = 0; i < words; i++) {
            hash = HashCommon.murmurHash3(hash + key[i] + 1);
        }
        return hash;
    }

    private byte[] page(int id) {
        return pages[id >>> pageBits];
    }

    private int offset(int id) {
        return (id & ((1 << pageBits) - 1)) * width;
    }
}
