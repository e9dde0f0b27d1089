package muscleman.core.event;

/** The part of a tick in which an event happened. A batch lists them in this order. */
public enum Phase {
    /** The player's action. */
    PLAYER,
    /** The machines' turns. */
    ACTOR,
    /** Sinking, plates, gates, secret doors and the goal. */
    ENVIRONMENTAL,
    /** Destroying and spawning, what follows from those, then stairs and exits. */
    CLEANUP
}
