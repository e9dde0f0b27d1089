package muscleman.render.input;

import java.util.List;

/** The codes of a gamepad's controls. The buttons' are GLFW's; the triggers and each way of each stick follow them. */
public final class Buttons {
    public static final int A = 0;
    public static final int B = 1;
    public static final int X = 2;
    public static final int Y = 3;
    public static final int LEFT_BUMPER = 4;
    public static final int RIGHT_BUMPER = 5;
    public static final int BACK = 6;
    public static final int START = 7;
    public static final int RIGHT_THUMB = 10;
    public static final int UP = 11;
    public static final int RIGHT = 12;
    public static final int DOWN = 13;
    public static final int LEFT = 14;
    public static final int LEFT_TRIGGER = 15;
    public static final int RIGHT_TRIGGER = 16;
    /** The left stick pushed up. Right, down and left follow. */
    public static final int LEFT_STICK = 17;
    /** The right stick pushed up. Right, down and left follow. */
    public static final int RIGHT_STICK = 21;

    static final List<String> NAMES = List.of(
            "A",
            "B",
            "X",
            "Y",
            "LB",
            "RB",
            "Back",
            "Start",
            "Guide",
            "L3",
            "R3",
            "Up",
            "Right",
            "Down",
            "Left",
            "LT",
            "RT",
            "Stick Up",
            "Stick Right",
            "Stick Down",
            "Stick Left",
            "R Stick Up",
            "R Stick Right",
            "R Stick Down",
            "R Stick Left");

    private Buttons() {}
}
