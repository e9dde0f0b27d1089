package muscleman.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;

/** Short ways to read level text in tests. Single quotes stand for double ones. */
public final class Reading {
    private Reading() {}

    public static String json(String text) {
        return text.replace('\'', '"');
    }

    public static PackDescriptor pack(String text) {
        return LevelFiles.parse(json(text), "t.json");
    }

    public static LevelDescriptor level(String text) {
        return pack(text).start();
    }

    public static List<String> faults(String text) {
        return faultsOf(() -> pack(text));
    }

    public static List<String> faultsOf(Runnable reading) {
        return assertThrows(LevelException.class, reading::run)
                .getMessage()
                .lines()
                .toList();
    }

    public static List<String> at(LevelDescriptor level, int x, int y) {
        return level.placements().stream()
                .filter(each -> each.x() == x && each.y() == y)
                .map(each -> each.spec().toString())
                .toList();
    }

    public static List<String> ids(PackDescriptor pack) {
        return pack.levels().stream().map(LevelDescriptor::id).toList();
    }

    public static String formatOne() {
        try (InputStream in = Reading.class.getResourceAsStream("format-1.json")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
