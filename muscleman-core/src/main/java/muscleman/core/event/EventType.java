package muscleman.core.event;

/** The kinds of {@link Event}, one for each of its records. Later releases may add more. */
public enum EventType {
    MOVED,
    TURNED,
    SWUNG,
    MOVE_BLOCKED,
    SWING_BLOCKED,
    GRAB_FAILED,
    TRANSITION_BLOCKED,
    GRAB_ATTACHED,
    GRAB_RELEASED,
    SMASHED,
    COMBINED,
    OPENED,
    SANK,
    DOOR_OPENED,
    DOOR_CLOSED,
    PLATE_PRESSED,
    PLATE_RELEASED,
    SPAWNED,
    DESTROYED,
    KEY_CONSUMED,
    ITEM_COLLECTED,
    READ,
    LEVEL_TRANSITION,
    FINISHED
}
