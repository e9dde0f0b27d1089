package muscleman.core.event;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The events of one step, in order of phase.
 *
 * <p>A batch is a window on a buffer that its world reuses, so <b>it is valid only until that world next changes</b>.
 * Using it later throws {@link IllegalStateException}. To keep the events, take a {@link #copy()}. A world
 * hands out 67 batch objects in turn, so one that is stale by an exact multiple of 67 changes cannot be told from the
 * newest, and reads as it does.
 *
 * <p>A batch is for the thread that stepped its world. Iterating makes a value of each event; {@link #dispatch} does
 * not. Tests may implement this interface: any method that a later release adds will have a default.
 */
public interface EventBatch extends Iterable<Event> {
    /** Returns the number of events. */
    int size();

    /** Tells whether nothing happened. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /**
     * Returns the kind of one event, without allocating.
     *
     * @throws IndexOutOfBoundsException unless the index is from 0 and below the size
     */
    EventType type(int index);

    /** Tells whether any event is of a kind, without allocating. */
    default boolean contains(EventType type) {
        requireNonNull(type, "type");
        for (int i = 0; i < size(); i++) {
            if (type(i) == type) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns one event as a value, valid for good.
     *
     * @throws IndexOutOfBoundsException unless the index is from 0 and below the size
     */
    Event get(int index);

    /**
     * Gives each event to a handler, in order. The handler may read the world, which is as the whole step left it, so
     * an event's entity may be gone. Changing the world from the handler throws {@link IllegalStateException}.
     */
    void dispatch(EventHandler handler);

    /** Returns the events as an immutable list with value equality and readable text, valid for good. */
    List<Event> copy();
}
