package muscleman.render.screen;

/** Numbers of things, in words. */
final class Tally {
    private Tally() {}

    /** Returns "1 move" or "2 moves". */
    static String of(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
