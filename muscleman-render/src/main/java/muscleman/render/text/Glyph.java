package muscleman.render.text;

import muscleman.render.port.Sprite;
import muscleman.render.port.Typeface;
import org.jspecify.annotations.Nullable;

/** A letter of one style and size. Its picture is made only when it is first drawn. */
final class Glyph {
    final Typeface face;
    final int codePoint;
    final int size;
    final float advance;

    /** Whether the fields below are set. A space is painted, and has no sprite. */
    boolean painted;

    @Nullable
    Sprite sprite;

    int left;
    int top;

    Glyph(Typeface face, int codePoint, int size, float tracking) {
        this.face = face;
        this.codePoint = codePoint;
        this.size = size;
        float bare = face.advance(codePoint, size);
        // An accent that sits on the letter before it takes no room.
        this.advance = bare == 0 ? 0 : bare + tracking * size;
    }
}
