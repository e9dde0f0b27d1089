package muscleman.core.level;

/** What finishes a level, besides an exit. Later releases may add more. */
public enum Goal {
    /** Only an exit does. */
    EXIT,
    /** Pressing every plate does too. */
    PLATES
}
