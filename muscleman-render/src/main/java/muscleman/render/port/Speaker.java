package muscleman.render.port;

/** Something that plays an endless stream of stereo sound, which it asks for as it needs it. */
public interface Speaker {
    /** Frames a second. A frame is a left sample, then a right one. */
    int RATE = 48_000;

    /** The frames in a block: about five milliseconds. */
    int BLOCK = 256;

    /** Plays this source from now on, in place of any other. Returns at once. */
    void play(Source source);

    /** Makes the sound. A speaker calls it from one thread, which need not be the game's. */
    interface Source {
        /** Gets ready, which may be slow. Called before the first block, and again after each break in playing. */
        void prepare();

        /** Fills an array with the next {@link #BLOCK} frames, each sample between -1 and 1. */
        void render(float[] block);
    }
}
