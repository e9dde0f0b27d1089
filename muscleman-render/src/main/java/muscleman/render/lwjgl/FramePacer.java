package muscleman.render.lwjgl;

import java.util.concurrent.TimeUnit;

/** Keeps frames to a rate where waiting for the display does not, as with software GL. */
final class FramePacer {
    private final long period;
    private long next;

    FramePacer(int framesPerSecond, long now) {
        this.period = TimeUnit.SECONDS.toNanos(1) / framesPerSecond;
        this.next = now;
    }

    /** Returns the nanoseconds to rest after a frame that ended now. A stall is not made up for by a burst. */
    long rest(long now) {
        next += period;
        if (now - next > period) {
            next = now;
        }
        return Math.max(0, next - now);
    }
}
