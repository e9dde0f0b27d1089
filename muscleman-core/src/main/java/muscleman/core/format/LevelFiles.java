package muscleman.core.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;

/**
 * Reads levels and packs in every format that the game knows, from any file system, and writes them as JSON.
 *
 * <p>A single level comes back as a pack that {@linkplain PackDescriptor#isAlone is alone}. Whatever is wrong, a
 * missing file included, is a {@link LevelException} that lists every fault found.
 */
public final class LevelFiles {
    /** Asked in order. The last accepts anything, so that what nothing recognises is explained as JSON. */
    private static final List<Format> FORMATS = List.of(new ShareCode(), new SokobanXml(), new TiledFormat(), new SokobanText(), new JsonFormat());

    private LevelFiles() {}

    /** Reads a file, or a pack's folder. Levels of an imported collection that cannot be played are left out. */
    public static PackDescriptor read(Path path) {
        return read(path, leftOut -> {});
    }

    /** Reads a file, or a pack's folder, and tells {@code warnings} why any level was left out. */
    public static PackDescriptor read(Path path, Consumer<Fault> warnings) {
        if (ShareCode.isMeant(path.toString()) && !Files.exists(path)) {
            return parse(path.toString(), ShareCode.NAME, warnings);
        }
        return Files.isDirectory(path) ? JsonFormat.readFolder(path) : read(Source.read(path), warnings);
    }

    /**
     * Reads text as if it were a file.
     *
     * @param sourceName names the text in faults; if it has an extension, the rest is the level's default id
     */
    public static PackDescriptor parse(String text, String sourceName) {
        return parse(text, sourceName, leftOut -> {});
    }

    /** Reads text as {@link #parse(String, String)} does, and tells {@code warnings} why any level was left out. */
    public static PackDescriptor parse(String text, String sourceName, Consumer<Fault> warnings) {
        return read(Source.of(text, sourceName), warnings);
    }

    /** Returns tidy JSON that reads back as an equal level. */
    public static String toJson(LevelDescriptor level) {
        return LevelWriter.write(PackDescriptor.alone(level));
    }

    /** Returns tidy JSON that reads back as an equal pack. One that is alone is written as its level, with no seed. */
    public static String toJson(PackDescriptor pack) {
        return LevelWriter.write(pack);
    }

    /** Returns one line of URL-safe text that reads back as an equal level, as a file's text or in place of a path. */
    public static String toShareCode(LevelDescriptor level) {
        return ShareCode.write(level);
    }

    static boolean isJson(Source source) {
        return formatOf(source) instanceof JsonFormat;
    }

    private static PackDescriptor read(Source source, Consumer<Fault> warnings) {
        return formatOf(source).read(source, warnings);
    }

    private static Format formatOf(Source source) {
        return FORMATS.stream()
                .filter(format -> format.accepts(source))
                .findFirst()
                .orElseThrow();
    }
}
