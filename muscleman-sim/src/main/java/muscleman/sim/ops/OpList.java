package muscleman.sim.ops;

import java.util.Arrays;
import muscleman.core.event.BlockReason;
import muscleman.core.event.EventType;
import muscleman.core.event.Mover;

/** What a swing's resolver decided, as a flat list that is reused. */
public final class OpList {
    private static final int MOVE = 0;
    private static final int OPEN = 1;
    private static final int COMBINE = 2;
    private static final int UNLOCK = 3;
    private static final int DESTROY = 4;
    private static final int BLOCK = 5;
    private static final BlockReason[] REASONS = BlockReason.values();

    private int[] words = new int[24];
    private int size;

    public void clear() {
        size = 0;
    }

    public void move(int entity, int to) {
        add(MOVE, entity, to);
    }

    public void open(int entity) {
        add(OPEN, entity, 0);
    }

    public void combine(int first, int nearerTheTerminus) {
        add(COMBINE, first, nearerTheTerminus);
    }

    public void unlock(int key, int door) {
        add(UNLOCK, key, door);
    }

    public void destroy(int entity) {
        add(DESTROY, entity, 0);
    }

    public void block(BlockReason reason, int cell) {
        add(BLOCK, reason.ordinal(), cell);
    }

    /** Tells whether the swing fails. A block is always the first op. */
    public boolean isBlocked() {
        return size > 0 && words[0] == BLOCK;
    }

    /** Carries the ops out in order, for a swing toward a facing. */
    public void apply(Effects effects, int dir) {
        for (int at = 0; at < size; at += 3) {
            int a = words[at + 1];
            int b = words[at + 2];
            switch (words[at]) {
                case MOVE -> effects.move(a, b, Mover.SWING);
                case OPEN -> effects.open(a);
                case COMBINE -> effects.combine(a, b);
                case UNLOCK -> effects.unlock(a, b);
                case DESTROY -> effects.destroy(a);
                default -> effects.blocked(EventType.SWING_BLOCKED, REASONS[a], b, dir);
            }
        }
    }

    private void add(int op, int a, int b) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
        words[size] = op;
        words[size + 1] = a;
        words[size + 2] = b;
        size += 3;
    }
}
