package muscleman.core.event;

import java.util.List;

/**
 * The events of one step, in order of phase.
 *
 * <p>A batch is a window on a buffer that its world reuses, so <b>it is valid only until that world next changes</b>.
 * Using it later throws {@link IllegalStateException}. To keep the events, take a {@link #copy()}.
 */
public interface EventBatch extends Iterable<Event> {
    /** Returns the number of events. */
    int size();

    /** Tells whether nothing happened. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** Returns the kind of one event, without allocating. */
    EventType type(int index);

    /** Tells whether any event is of a kind, without allocating. */
    default boolean contains(EventType type) {
        for (int i = 0; i < size(); i++) {
            if (type(i) == type) {
                return true;
            }
        }
        return false;
    }

    /** Returns one event as a value. */
    Event get(int index);

    /** Gives each event to a handler, in order. The handler may read the world, but not change it. */
    void dispatch(EventHandler handler);

    /** Returns the events as an immutable list with value equality and readable text, valid for good. */
    List<Event> copy();
}
