package muscleman.core.level;

/** When a gate wants to be open. Later releases may add more. */
public enum GateBehavior {
    /** While its signal is on. */
    HOLD,
    /** While its signal is off. */
    INVERT,
    /** From the first time that its signal is on. */
    LATCH,
    /** After its signal has come on an odd number of times. */
    TOGGLE
}
