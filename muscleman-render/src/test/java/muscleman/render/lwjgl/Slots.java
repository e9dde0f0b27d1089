package muscleman.render.lwjgl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a game in another process has saved. */
final class Slots {
    private Slots() {}

    /** Returns the first slot of the one game in a folder of saves, once there is one. */
    static Optional<Path> first(Path saves) throws IOException {
        if (!Files.isDirectory(saves)) {
            return Optional.empty();
        }
        try (Stream<Path> games = Files.list(saves)) {
            return games.map(game -> game.resolve("Game 1"))
                    .filter(Files::isDirectory)
                    .findFirst();
        }
    }
}
