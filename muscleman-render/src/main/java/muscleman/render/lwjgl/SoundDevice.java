package muscleman.render.lwjgl;

import muscleman.render.port.Speaker;

/** An open sound card. */
interface SoundDevice extends AutoCloseable {
    /** Tells whether it is still there. A lost device never comes back: close it, and open another. */
    boolean isConnected();

    /** Takes from a source as many blocks as it has room for. */
    void feed(Speaker.Source source);

    @Override
    void close();
}
