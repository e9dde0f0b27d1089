package muscleman.render.port;

/** Something to draw the atlas's sprites on, later ones over earlier ones. Colours are 0xAARRGGBB. */
public interface Surface {
    /** The tint that changes nothing. */
    int WHITE = 0xFFFFFFFF;

    /** Returns the width in this surface's own pixels. */
    int width();

    /** Returns the height in this surface's own pixels. */
    int height();

    /** Draws a sprite multiplied by a tint, stretched over a rectangle with no smoothing. */
    void draw(Sprite sprite, int x, int y, int width, int height, int tint);

    /** Draws a sprite at its own size, multiplied by a tint. */
    default void draw(Sprite sprite, int x, int y, int tint) {
        draw(sprite, x, y, sprite.width(), sprite.height(), tint);
    }

    /** Blends a colour over a rectangle. */
    void fill(int x, int y, int width, int height, int color);
}
