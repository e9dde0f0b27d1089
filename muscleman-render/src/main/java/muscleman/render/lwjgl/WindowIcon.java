package muscleman.render.lwjgl;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import muscleman.render.port.Atlas;
import muscleman.render.port.Sprite;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;

/** Gives a window a sprite for its icon, in several sizes. macOS and Wayland take none from a window. */
final class WindowIcon {
    private static final int[] SCALES = {1, 2, 3, 6};

    private WindowIcon() {}

    static void set(long window, Atlas atlas, Sprite sprite) {
        if (GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_COCOA
                || GLFW.glfwGetPlatform() == GLFW.GLFW_PLATFORM_WAYLAND) {
            return;
        }
        int square = Math.max(sprite.width(), sprite.height());
        GLFWImage.Buffer images = GLFWImage.create(SCALES.length);
        // GLFW is given bare pointers, so the pixels must outlive the call.
        List<ByteBuffer> pixels = new ArrayList<>();
        for (int scale : SCALES) {
            int side = square * scale;
            ByteBuffer rgba = BufferUtils.createByteBuffer(side * side * 4).order(ByteOrder.BIG_ENDIAN);
            for (int i = 0; i < side * side; i++) {
                int x = i % side / scale - (square - sprite.width()) / 2;
                int y = i / side / scale - (square - sprite.height()) / 2;
                boolean inside = x >= 0 && x < sprite.width() && y >= 0 && y < sprite.height();
                rgba.putInt(
                        inside
                                ? Integer.rotateLeft(atlas.pixels()[(sprite.y() + y) * Atlas.SIDE + sprite.x() + x], 8)
                                : 0);
            }
            images.get(pixels.size()).set(side, side, rgba.flip());
            pixels.add(rgba);
        }
        try {
            GLFW.glfwSetWindowIcon(window, images);
        } finally {
            Reference.reachabilityFence(pixels);
        }
    }
}
