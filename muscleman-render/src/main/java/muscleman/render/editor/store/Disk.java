package muscleman.render.editor.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import muscleman.core.text.Limits;

/** Reads and writes whole files. */
final class Disk {
    private Disk() {}

    /** Replaces a file in one step, so that a crash leaves the old text or the new. A link is written through. */
    static void write(Path file, String text) throws IOException {
        Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.isDirectory(real)) {
            throw new IOException("It is a folder");
        }
        if (Files.exists(real) && !Files.isWritable(real)) {
            throw new AccessDeniedException(file.toString());
        }
        Files.createDirectories(requireNonNull(real.getParent()));
        Path next = real.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(real)) {
                Files.copy(real, next, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(
                    next,
                    text.getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(next, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
    }

    /** Returns a word that changes when a file's bytes do. It is empty if the file cannot be read. */
    static String fingerprint(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return UUID.nameUUIDFromBytes(in.readNBytes(Limits.FILE_BYTES + 1)).toString();
        } catch (IOException e) {
            return "";
        }
    }
}
