package muscleman.render.cli;

import java.io.Console;

/** Tells whether a person is watching the output. */
final class Terminal {
    private Terminal() {}

    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, and on later ones isTerminal decides.
    static boolean isWatched() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
