package muscleman.render.sound;

import java.util.Arrays;
import muscleman.render.port.Speaker;

/** Keeps a mix under full scale. It runs one block late, so that it can turn down smoothly before a peak comes. */
final class Limiter {
    static final float CEILING = 0.89f;

    private static final float RECOVERY_PER_BLOCK = 0.015f;

    private final float[] held = new float[2 * Speaker.BLOCK];
    private float heldLimit = 1;
    private float gain = 1;

    /** Forgets the block that it holds. */
    void reset() {
        Arrays.fill(held, 0);
    }

    /** Takes a block, and replaces it with the one before, limited. */
    void pass(float[] block) {
        float peak = CEILING;
        for (float sample : block) {
            peak = Math.max(peak, Math.abs(sample));
        }
        float limit = CEILING / peak;
        float target = Math.min(gain + RECOVERY_PER_BLOCK, Math.min(limit, heldLimit));
        for (int i = 0; i < block.length; i++) {
            float next = block[i];
            block[i] = held[i] * (gain + (target - gain) * i / block.length);
            held[i] = next;
        }
        gain = target;
        heldLimit = limit;
    }
}
