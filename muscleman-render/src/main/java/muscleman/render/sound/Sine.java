package muscleman.render.sound;

import muscleman.render.port.Speaker;

/** A sine table. A phase is an {@code int} that wraps round once a cycle. */
final class Sine {
    private static final int BITS = 13;
    private static final float[] TABLE = new float[1 << BITS];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            TABLE[i] = (float) Math.sin(2 * Math.PI * i / TABLE.length);
        }
    }

    private Sine() {}

    static float at(int phase) {
        return TABLE[phase >>> (Integer.SIZE - BITS)];
    }

    /** Returns what a phase gains in one frame at a frequency. */
    static int step(double hertz) {
        return (int) (hertz * (0x1p32 / Speaker.RATE));
    }

    /** Returns the frequency of a MIDI note number: 60 is middle C. */
    static double hertz(int note) {
        return 440 * Math.pow(2, (note - 69) / 12.0);
    }
}
