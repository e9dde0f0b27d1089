package muscleman.render.port;

/** The shapes of letters. A size is the height of the em, in pixels. */
public interface Typeface {
    /** Tells whether there is a shape for a character. */
    boolean has(int codePoint);

    /** Returns how far a character moves the pen, in pixels. */
    float advance(int codePoint, int size);

    /** Draws a character. */
    Shape shape(int codePoint, int size);

    /** A drawn character, placed relative to the pen on the baseline. */
    final class Shape {
        public final int left;
        public final int top;
        public final int width;
        public final int height;

        /** How much of each pixel is covered, row by row, as unsigned bytes. */
        public final byte[] coverage;

        /** Starts a blank shape. */
        public Shape(int left, int top, int width, int height) {
            this.left = left;
            this.top = top;
            this.width = width;
            this.height = height;
            this.coverage = new byte[width * height];
        }
    }
}
