package muscleman.sim.save;

/** A copy of a slot cannot be trusted, so the one before it is tried. */
final class Damage extends Exception {
    private static final long serialVersionUID = 1;

    Damage(String cause) {
        super(cause);
    }

    Damage(String cause, Throwable source) {
        super(cause, source);
    }
}
