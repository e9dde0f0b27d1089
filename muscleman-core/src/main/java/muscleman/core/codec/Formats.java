package muscleman.core.codec;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;

/** Chooses the format of what is read or written. */
public final class Formats {
    /** Asked in order. The last accepts anything, so that what nothing recognises is explained as JSON. */
    private static final List<Format> ALL =
            List.of(new ShareCode(), new SokobanXml(), new TiledFormat(), new SokobanText(), new JsonFormat());

    private Formats() {}

    public static PackDescriptor read(Path path, Consumer<Fault> warnings) {
        if (ShareCode.isMeant(path.toString()) && !Files.exists(path)) {
            return parse(path.toString(), ShareCode.NAME, warnings);
        }
        return Files.isDirectory(path) ? JsonFormat.readFolder(path) : read(Source.read(path), warnings);
    }

    public static PackDescriptor parse(String text, String sourceName, Consumer<Fault> warnings) {
        return read(Source.of(text, sourceName), warnings);
    }

    public static String toJson(PackDescriptor pack) {
        return LevelWriter.write(pack);
    }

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
        return ALL.stream().filter(format -> format.accepts(source)).findFirst().orElseThrow();
    }
}
