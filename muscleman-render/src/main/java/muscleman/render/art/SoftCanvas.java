package muscleman.render.art;

import java.util.Arrays;
import muscleman.render.port.Atlas;
import muscleman.render.port.Canvas;
import muscleman.render.port.Sprite;
import muscleman.render.port.Surface;

/** A canvas in memory, for pictures and tests. It needs no display. */
public final class SoftCanvas implements Canvas {
    private final Layer frame;
    private final Layer board;
    private int scale = 1;
    private boolean boardIsWaiting;

    /** Makes a black frame of a size. */
    public SoftCanvas(Atlas atlas, int width, int height) {
        frame = new Layer(atlas);
        board = new Layer(atlas);
        frame.clear(width, height, 0);
    }

    @Override
    public int width() {
        return frame.width;
    }

    @Override
    public int height() {
        return frame.height;
    }

    @Override
    public Surface board(int scale, int background) {
        this.scale = scale;
        board.clear((width() + scale - 1) / scale, (height() + scale - 1) / scale, background);
        boardIsWaiting = true;
        return board;
    }

    @Override
    public Surface overlay() {
        enlargeBoard();
        return frame;
    }

    /** Returns the frame's live pixels, row by row, as opaque 0xAARRGGBB. */
    public int[] pixels() {
        enlargeBoard();
        return frame.pixels;
    }

    private void enlargeBoard() {
        if (!boardIsWaiting) {
            return;
        }
        boardIsWaiting = false;
        int width = frame.width;
        for (int y = 0; y < frame.height; y++) {
            if (y % scale != 0) {
                System.arraycopy(frame.pixels, (y - 1) * width, frame.pixels, y * width, width);
                continue;
            }
            int row = y / scale * board.width;
            for (int x = 0; x < width; x++) {
                frame.pixels[y * width + x] = board.pixels[row + x / scale];
            }
        }
    }

    private static final class Layer implements Surface {
        private static final int OPAQUE = 0xFF000000;

        private final Atlas atlas;
        private int[] pixels = {};
        private int width;
        private int height;

        Layer(Atlas atlas) {
            this.atlas = atlas;
        }

        void clear(int width, int height, int color) {
            this.width = width;
            this.height = height;
            if (pixels.length < width * height) {
                pixels = new int[width * height];
            }
            Arrays.fill(pixels, 0, width * height, color | OPAQUE);
        }

        @Override
        public int width() {
            return width;
        }

        @Override
        public int height() {
            return height;
        }

        @Override
        public void draw(Sprite sprite, int x, int y, int wide, int high, int tint) {
            int[] source = atlas.pixels();
            int right = Math.min(width, x + wide);
            int bottom = Math.min(height, y + high);
            boolean stretched = wide != sprite.width();
            for (int py = Math.max(0, y); py < bottom; py++) {
                int row = (sprite.y() + sample(py - y, sprite.height(), high)) * Atlas.SIDE + sprite.x();
                for (int px = Math.max(0, x); px < right; px++) {
                    int color = source[row + (stretched ? sample(px - x, sprite.width(), wide) : px - x)];
                    if (color >>> 24 != 0) {
                        int at = py * width + px;
                        pixels[at] = over(tint == WHITE ? color : multiplied(color, tint), pixels[at]);
                    }
                }
            }
        }

        @Override
        public void fill(int x, int y, int wide, int high, int color) {
            int right = Math.min(width, x + wide);
            int bottom = Math.min(height, y + high);
            for (int py = Math.max(0, y); py < bottom; py++) {
                for (int px = Math.max(0, x); px < right; px++) {
                    pixels[py * width + px] = over(color, pixels[py * width + px]);
                }
            }
        }

        /** Samples at the pixel's centre, as a graphics card does. */
        private static int sample(int place, int size, int stretchedSize) {
            return (2 * place + 1) * size / (2 * stretchedSize);
        }

        private static int multiplied(int color, int tint) {
            int result = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                result |= (((color >>> shift & 255) * (tint >>> shift & 255) + 127) / 255) << shift;
            }
            return result;
        }

        private static int over(int color, int under) {
            int alpha = color >>> 24;
            if (alpha == 255) {
                return color;
            }
            int result = OPAQUE;
            for (int shift = 0; shift < 24; shift += 8) {
                result |= (((color >>> shift & 255) * alpha + (under >>> shift & 255) * (255 - alpha) + 127) / 255)
                        << shift;
            }
            return result;
        }
    }
}
