package muscleman.render.board;

/** How long things take, in milliseconds at normal speed, and the curves that they follow. */
final class Timing {
    /** From one phase that has events to the next. */
    static final double PHASE_GAP = 80;

    static final double STEP = 125;
    static final double TURN = 50;
    static final double CHANGE = 110;
    static final double NUDGE = 130;
    static final double STRAIN = 210;
    static final double SWING = 190;

    /** When a blocked swing lands its blow. */
    static final double IMPACT = 65;

    static final double REBOUND = 240;
    static final double IRIS = 190;
    static final double CHEER = 900;

    private Timing() {}

    /** Returns how much of a span has passed, from 0 to 1. */
    static double part(double time, double span) {
        return Math.max(0, Math.min(1, time / span));
    }

    /** Like {@link #part}, but quick at first, so that a key is answered at once. */
    static double eased(double time, double span) {
        double part = part(time, span);
        return part + 0.6 * part * (1 - part);
    }

    /** Rises from 0 to 1 and falls to 0 again. */
    static double thereAndBack(double time, double span) {
        double part = part(time, span);
        return 4 * part * (1 - part);
    }
}
