package muscleman.render.text;

import muscleman.render.port.Atlas;
import muscleman.render.port.Sprite;
import muscleman.render.port.Typeface;

/** The part of the atlas that holds letters. It never grows: when it is full, its owner starts it afresh. */
final class GlyphPage {
    private static final int HEIGHT = 768;

    private final Atlas atlas;
    private final Sprite page;
    private int x;
    private int y;
    private int shelfHeight;
    private boolean full;

    GlyphPage(Atlas atlas) {
        this.atlas = atlas;
        this.page = atlas.reserve(Atlas.SIDE, HEIGHT);
    }

    /** Tells whether a letter has been turned away for lack of room. */
    boolean isFull() {
        return full;
    }

    /** Gives up every letter. No sprite from before may be drawn again. */
    void clear() {
        x = 0;
        y = 0;
        shelfHeight = 0;
        full = false;
    }

    /** Gives a glyph its picture, if there is room. */
    void paint(Glyph glyph) {
        if (full) {
            return;
        }
        Typeface.Shape shape = glyph.face.shape(glyph.codePoint, glyph.size);
        if (x + shape.width > page.width()) {
            x = 0;
            y += shelfHeight;
            shelfHeight = 0;
        }
        if (y + shape.height > page.height()) {
            full = true;
            return;
        }
        glyph.painted = true;
        if (shape.coverage.length == 0) {
            return;
        }
        int[] argb = new int[shape.coverage.length];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = shape.coverage[i] << 24 | 0xFFFFFF;
        }
        Sprite sprite = new Sprite(page.x() + x, page.y() + y, shape.width, shape.height);
        atlas.repaint(sprite, argb);
        glyph.sprite = sprite;
        glyph.left = shape.left;
        glyph.top = shape.top;
        x += shape.width + 1;
        shelfHeight = Math.max(shelfHeight, shape.height + 1);
    }
}
