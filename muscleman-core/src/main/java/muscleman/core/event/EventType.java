package muscleman.core.event;

/** The kinds of {@link Event}, one for each of its records. Later releases may add more. */
public enum EventType {
    /** The kind of {@link Event.Moved}. */
    MOVED,
    /** The kind of {@link Event.Turned}. */
    TURNED,
    /** The kind of {@link Event.Swung}. */
    SWUNG,
    /** The kind of {@link Event.MoveBlocked}. */
    MOVE_BLOCKED,
    /** The kind of {@link Event.SwingBlocked}. */
    SWING_BLOCKED,
    /** The kind of {@link Event.GrabFailed}. */
    GRAB_FAILED,
    /** The kind of {@link Event.TransitionBlocked}. */
    TRANSITION_BLOCKED,
    /** The kind of {@link Event.GrabAttached}. */
    GRAB_ATTACHED,
    /** The kind of {@link Event.GrabReleased}. */
    GRAB_RELEASED,
    /** The kind of {@link Event.Smashed}. */
    SMASHED,
    /** The kind of {@link Event.Combined}. */
    COMBINED,
    /** The kind of {@link Event.Opened}. */
    OPENED,
    /** The kind of {@link Event.Sank}. */
    SANK,
    /** The kind of {@link Event.DoorOpened}. */
    DOOR_OPENED,
    /** The kind of {@link Event.DoorClosed}. */
    DOOR_CLOSED,
    /** The kind of {@link Event.PlatePressed}. */
    PLATE_PRESSED,
    /** The kind of {@link Event.PlateReleased}. */
    PLATE_RELEASED,
    /** The kind of {@link Event.Spawned}. */
    SPAWNED,
    /** The kind of {@link Event.Destroyed}. */
    DESTROYED,
    /** The kind of {@link Event.KeyConsumed}. */
    KEY_CONSUMED,
    /** The kind of {@link Event.ItemCollected}. */
    ITEM_COLLECTED,
    /** The kind of {@link Event.Read}. */
    READ,
    /** The kind of {@link Event.LevelTransition}. */
    LEVEL_TRANSITION,
    /** The kind of {@link Event.Finished}. */
    FINISHED
}
