package muscleman.sim.ops;

import java.util.Arrays;
import muscleman.core.event.EventType;
import muscleman.core.event.Phase;

/** The events of the current step, four ints each, in an array that is reused. {@link EventReader} knows the layout. */
public final class EventBuffer {
    private int[] words = new int[32];
    private int size;
    private int phase;

    public void clear() {
        size = 0;
        phase = 0;
    }

    /** Sets the phase of the events that follow. */
    public void enter(Phase next) {
        phase = next.ordinal() << 6;
    }

    public void add(EventType type, int entity, int first, int second, int third) {
        int at = size;
        if (at == words.length) {
            words = Arrays.copyOf(words, at * 2);
        }
        int[] to = words;
        to[at] = entity << 8 | phase | type.ordinal();
        to[at + 1] = first;
        to[at + 2] = second;
        to[at + 3] = third;
        size = at + 4;
    }

    public void add(EventType type, int entity, int first) {
        add(type, entity, first, 0, 0);
    }

    public int size() {
        return size >> 2;
    }

    int type(int index) {
        return words[index << 2] & 63;
    }

    int phase(int index) {
        return words[index << 2] >> 6 & 3;
    }

    int entity(int index) {
        return words[index << 2] >>> 8;
    }

    int argument(int index, int which) {
        return words[(index << 2) + 1 + which];
    }
}
