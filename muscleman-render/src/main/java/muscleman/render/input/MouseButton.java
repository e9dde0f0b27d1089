package muscleman.render.input;

/** The buttons of a mouse, in GLFW's order. */
public enum MouseButton {
    LEFT,
    RIGHT,
    MIDDLE
}
