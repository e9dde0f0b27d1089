package muscleman.render.port;

/** One frame: a board at the art's own resolution, enlarged once, under an overlay at the window's resolution. */
public interface Canvas {
    /** Returns the frame's width in the display's real pixels. */
    int width();

    /** Returns the frame's height in the display's real pixels. */
    int height();

    /**
     * Clears the board to a colour and returns it. Call this at most once a frame, before drawing on the overlay.
     *
     * @param scale the whole number of real pixels to one of the board's, whose size is the frame's over this, rounded up
     */
    Surface board(int scale, int background);

    /** Returns the layer for text and menus, which is as large as the frame. */
    Surface overlay();
}
