package muscleman.render.text;

import java.util.Arrays;
import muscleman.render.port.Atlas;
import muscleman.render.port.Typeface;

/** A typeface of solid blocks, half an em wide, that lacks everything from U+3000 on. */
public final class BlockTypeface implements Typeface {
    public static Lettering lettering(Atlas atlas) {
        return new Lettering(atlas, new BlockTypeface(), new BlockTypeface());
    }

    @Override
    public boolean has(int codePoint) {
        return codePoint < 0x3000;
    }

    @Override
    public float advance(int codePoint, int size) {
        return size / 2f;
    }

    @Override
    public Shape shape(int codePoint, int size) {
        Shape shape = codePoint == ' ' ? new Shape(0, 0, 0, 0) : new Shape(0, -size * 3 / 4, size / 2, size * 3 / 4);
        Arrays.fill(shape.coverage, (byte) 255);
        return shape;
    }
}
