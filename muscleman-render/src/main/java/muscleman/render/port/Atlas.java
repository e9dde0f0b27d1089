package muscleman.render.port;

/** The one texture that everything is drawn from. Art and letters are added to it as they are needed. */
public final class Atlas {
    /** The width and the height, in pixels. */
    public static final int SIDE = 2048;

    private final int[] pixels = new int[SIDE * SIDE];
    private final Sprite white;
    private int x;
    private int y;
    private int shelfHeight;
    private int version;

    /** Starts an atlas that holds only {@link #white}. */
    public Atlas() {
        white = add(1, 1, new int[] {Surface.WHITE});
    }

    /** Returns a white pixel, for filling. */
    public Sprite white() {
        return white;
    }

    /** Copies in a picture, given row by row as 0xAARRGGBB, and returns where it went. */
    public Sprite add(int width, int height, int[] argb) {
        if (x + width > SIDE) {
            x = 0;
            y += shelfHeight;
            shelfHeight = 0;
        }
        if (width > SIDE || y + height > SIDE) {
            throw new IllegalStateException("the atlas has no room for a picture of " + width + " by " + height);
        }
        for (int row = 0; row < height; row++) {
            System.arraycopy(argb, row * width, pixels, (y + row) * SIDE + x, width);
        }
        Sprite sprite = new Sprite(x, y, width, height);
        // The gap keeps a neighbour from bleeding in.
        x += width + 1;
        shelfHeight = Math.max(shelfHeight, height + 1);
        version++;
        return sprite;
    }

    /** Returns the live pixels, row by row, as 0xAARRGGBB. */
    public int[] pixels() {
        return pixels;
    }

    /** Returns how many rows, from the top, hold anything. */
    public int usedRows() {
        return Math.min(SIDE, y + shelfHeight);
    }

    /** Returns a number that changes whenever the pixels do. */
    public int version() {
        return version;
    }
}
