package muscleman.core.codec;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import org.jspecify.annotations.Nullable;

/** Maps of the Tiled editor, in XML or JSON: {@code .tmx}, {@code .tmj} and {@code .json}. */
final class TiledFormat implements Format {
    private static final Pattern MAP_NAME = Pattern.compile("(?i)\\.tm[xj]$");

    static boolean isMapName(String fileName) {
        return MAP_NAME.matcher(fileName).find();
    }

    /** Returns {@code map}, {@code tileset} or {@code template}, or null for a file that is not Tiled's. */
    static @Nullable String kindOf(Source source) {
        String kind = TiledSyntax.kindOf(source);
        return kind == null && isMapName("." + source.extension()) ? "map" : kind;
    }

    @Override
    public boolean accepts(Source source) {
        return kindOf(source) != null;
    }

    @Override
    public PackDescriptor read(Source source, Consumer<Fault> warnings) {
        String kind = kindOf(source);
        if (!"map".equals(kind)) {
            throw new LevelException(
                    source.name(), "", "this is a Tiled " + kind + ", not a level; name a map that uses it");
        }
        return Report.of(report -> {
            LevelDescriptor level =
                    TiledMap.read(source, new TiledFiles(report)).level();
            return report.size() > 0 ? null : JsonFormat.alone(level, source);
        });
    }
}
