package muscleman.render.sound;

import java.util.function.Consumer;
import muscleman.render.port.Speaker;

/** A speaker that plays only when asked, and hands back the left channel. */
final class RecordingSpeaker implements Speaker {
    private Source source;

    @Override
    public void play(Source source) {
        this.source = source;
        source.prepare();
    }

    void reconnect() {
        source.prepare();
    }

    float[] listen(double seconds) {
        return record(source::render, seconds, 0);
    }

    static float[] record(Consumer<float[]> renderer, double seconds, int channel) {
        float[] block = new float[2 * BLOCK];
        float[] heard = new float[(int) Math.round(seconds * RATE / BLOCK) * BLOCK];
        for (int frame = 0; frame < heard.length; frame++) {
            if (frame % BLOCK == 0) {
                renderer.accept(block);
            }
            heard[frame] = block[frame % BLOCK * 2 + channel];
        }
        return heard;
    }
}
