package muscleman.render.port;

/**
 * A rectangle of the atlas, in its pixels.
 *
 * @param x its left edge
 * @param y its top edge
 */
public record Sprite(int x, int y, int width, int height) {}
