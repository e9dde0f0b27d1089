package muscleman.sim.search;

import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/** The time and memory that a solve may use, and whom it tells of its progress. */
public final class Budget {
    private static final long REPORT_NANOS = 100_000_000;

    final long bytes;

    private final long started = System.nanoTime();
    private final long nanos;
    private final BooleanSupplier cancelled;
    private final LongConsumer progress;
    private long lastReport;

    public Budget(long nanos, long bytes, BooleanSupplier cancelled, LongConsumer progress) {
        this.nanos = nanos;
        this.bytes = bytes;
        this.cancelled = cancelled;
        this.progress = progress;
    }

    /** Tells whether a search that may use a share of the time has to stop. */
    boolean isSpent(double share, long states, long bytesNeeded) {
        long used = System.nanoTime() - started;
        if (used - lastReport >= REPORT_NANOS) {
            lastReport = used;
            progress.accept(states);
        }
        return used >= nanos * share
                || bytesNeeded > bytes
                || cancelled.getAsBoolean()
                || Thread.currentThread().isInterrupted();
    }
}
