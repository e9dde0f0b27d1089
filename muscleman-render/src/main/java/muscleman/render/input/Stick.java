package muscleman.render.input;

import muscleman.core.GridDir;
import org.jspecify.annotations.Nullable;

/** Turns a stick's tilt into one of four ways, or none, and holds to it against a trembling thumb. */
final class Stick {
    // The dead zone is round, and smaller on the way back.
    private static final double ENGAGE = 0.55;
    private static final double RELEASE = 0.35;
    /** A way is kept until the stick is 60 degrees from it, which is 15 past the diagonal. */
    private static final double KEEP = 0.5;

    private @Nullable GridDir way;

    /** Takes the tilt, from -1 to 1 rightward and downward. */
    @Nullable
    GridDir tilt(double x, double y) {
        double length = Math.sqrt(x * x + y * y);
        if (!(length >= (way == null ? ENGAGE : RELEASE))) {
            way = null;
        } else if (way == null || x * way.dx() + y * way.dy() < KEEP * length) {
            GridDir across = x > 0 ? GridDir.RIGHT : GridDir.LEFT;
            GridDir along = y > 0 ? GridDir.DOWN : GridDir.UP;
            GridDir next = Math.abs(x) > Math.abs(y) ? across : along;
            way = length >= ENGAGE ? next : null;
        }
        return way;
    }
}
