package muscleman.render.lwjgl;

import java.nio.IntBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import muscleman.render.port.Atlas;
import muscleman.render.port.Host;
import muscleman.render.screen.Game;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;

/** The game's window, and the loop that runs it. Use it from the main thread only. */
public final class Window implements Host, AutoCloseable {
    private static final long MINIMISED_REST = TimeUnit.MILLISECONDS.toNanos(100);

    private final long handle;
    private final GlCanvas canvas;
    private final IntBuffer width = BufferUtils.createIntBuffer(1);
    private final IntBuffer height = BufferUtils.createIntBuffer(1);
    private int drawCalls;

    private Window(Atlas atlas) {
        handle = Display.createWindow(Game.NAME);
        GLFW.glfwMakeContextCurrent(handle);
        GL.createCapabilities();
        GLFW.glfwSwapInterval(1);
        canvas = new GlCanvas(atlas);
    }

    /**
     * Makes a window that draws from an atlas. It appears when it is {@link #run}.
     *
     * @throws WindowException if there is no display, or it cannot run the game
     */
    public static Window open(Atlas atlas) {
        Natives.configure();
        try {
            return new Window(atlas);
        } catch (LinkageError e) {
            throw new WindowException("Muscleman could not load its graphics libraries on this "
                    + System.getProperty("os.name") + " (" + System.getProperty("os.arch") + ") system.");
        }
    }

    /** Plays until the window is closed or the game quits. */
    public void run(Game game) {
        WindowEvents events = new WindowEvents(handle, game);
        events.listen();
        if (Platform.get() == Platform.WINDOWS || Platform.get() == Platform.MACOSX) {
            // These desktops hold up the loop for as long as an edge of the window is dragged.
            GLFW.glfwSetWindowRefreshCallback(handle, window -> show(game, System.nanoTime()));
        }
        GLFW.glfwShowWindow(handle);
        FramePacer pacer = new FramePacer(Display.frameCap(), System.nanoTime());
        while (!GLFW.glfwWindowShouldClose(handle)) {
            // Releases are read just before repeats are timed, so a slow frame cannot turn a tap into a hold.
            GLFW.glfwPollEvents();
            long now = System.nanoTime();
            events.deliver(now);
            game.update(now);
            LockSupport.parkNanos(show(game, now) ? pacer.rest(System.nanoTime()) : MINIMISED_REST);
        }
    }

    /** Returns how many draw calls the last frame took. */
    int drawCalls() {
        return drawCalls;
    }

    /** Draws a frame without showing it, unless the window is minimised. */
    boolean draw(Game game, long now) {
        GLFW.glfwGetFramebufferSize(handle, width, height);
        if (width.get(0) == 0 || height.get(0) == 0 || isOutOfSight()) {
            return false;
        }
        canvas.begin(width.get(0), height.get(0));
        game.draw(canvas, now);
        drawCalls = canvas.end();
        return true;
    }

    private boolean isOutOfSight() {
        return GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_ICONIFIED) == GLFW.GLFW_TRUE
                || GLFW.glfwGetWindowAttrib(handle, GLFW.GLFW_VISIBLE) == GLFW.GLFW_FALSE;
    }

    private boolean show(Game game, long now) {
        boolean drawn = draw(game, now);
        if (drawn) {
            GLFW.glfwSwapBuffers(handle);
        }
        return drawn;
    }

    @Override
    public @Nullable String keyName(int code) {
        return GLFW.glfwGetKeyName(code, 0);
    }

    @Override
    public void setTitle(String title) {
        GLFW.glfwSetWindowTitle(handle, title);
    }

    @Override
    public void quit() {
        GLFW.glfwSetWindowShouldClose(handle, true);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
        GLFW.glfwTerminate();
    }
}
