package muscleman.core.codec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muscleman.core.level.LevelException;
import muscleman.core.text.FileErrors;
import muscleman.core.text.Limits;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** The tilesets and templates of one reading, each read once, and the work that its maps may cause in all. */
final class TiledFiles {
    /** The most cells in all tile layers together: a few bytes of compressed data can stand for a million. */
    static final int LAYER_CELLS = 8 * Limits.CELLS;

    /** The most characters of properties, counted each time that a tile or a template hands them on. */
    private static final int PROPERTY_TEXT = 256 << 20;

    /** What a property counts for, besides its text. */
    private static final int PROPERTY_COST = 32;

    private static final Pattern ADDRESS = Pattern.compile("[A-Za-z][A-Za-z\\d+.-]++:|//");

    /** An object that others start from, with the tilesets that its own tile id refers to. */
    record Template(TiledElement object, TiledTilesets tilesets, boolean isPolygon) {}

    final Report report;

    private final Map<Path, TiledTilesets.Tileset> tilesets = new HashMap<>();
    private final Map<Path, Template> templates = new HashMap<>();
    private long bytes;
    private long sharedElements;
    private long layerCells;
    private long propertyText;

    TiledFiles(Report report) {
        this.report = report;
    }

    /** Tells from its text whether a file is Tiled's {@code map}, {@code tileset} or {@code template}. */
    static @Nullable String kindOf(Source source) {
        if (!source.startsWith("<")) {
            return TiledJson.kindOf(source);
        }
        // A map and a template may both hold a tileset, so that is asked last.
        return Stream.of("map", "template", "tileset")
                .filter(kind -> XmlInput.find(source, kind) >= 0)
                .findFirst()
                .orElse(null);
    }

    static TiledElement parseMap(Source source) {
        AtomicLong elements = new AtomicLong();
        return parse(source, "map", () -> checkElements(elements.incrementAndGet(), source));
    }

    /** Returns a tileset that a map or a template holds, or names relative to its own file. */
    TiledTilesets.Tileset tileset(TiledElement entry, @Nullable Path from) {
        if (!entry.has("source")) {
            return TiledTilesets.Tileset.of(entry);
        }
        return open(entry, "source", from, tilesets, path -> {
            TiledElement tileset = read(path, "tileset");
            if (tileset.has("source")) {
                throw tileset.fault("a tileset's own file cannot name another as its source");
            }
            return TiledTilesets.Tileset.of(tileset);
        });
    }

    Template template(TiledElement instance, @Nullable Path from) {
        return open(instance, "template", from, templates, path -> {
            TiledElement template = read(path, "template");
            TiledElement object = template.children("object").stream()
                    .findFirst()
                    .orElseThrow(() -> template.fault("it has no object"));
            if (object.has("template")) {
                throw object.fault("a template cannot be made from a template");
            }
            return new Template(object, new TiledTilesets(template, path, this), TiledObject.isPolygon(object));
        });
    }

    void spendCells(long cells, TiledElement layer) {
        layerCells += cells;
        if (layerCells > LAYER_CELLS) {
            throw report.stop(
                    layer.file,
                    layer.title(),
                    "more than the limit of " + LAYER_CELLS + " cells in all layers together");
        }
    }

    void spendProperties(Map<String, TiledElement.Value> properties, String map) {
        properties.forEach((name, value) ->
                propertyText += PROPERTY_COST + name.length() + value.text().length());
        if (propertyText > PROPERTY_TEXT) {
            throw report.stop(
                    map,
                    "",
                    "the properties of all tiles and objects, inherited ones included, pass the limit of "
                            + (PROPERTY_TEXT >> 20) + " MB");
        }
    }

    private <T> T open(
            TiledElement user, String attribute, @Nullable Path from, Map<Path, T> known, Function<Path, T> reader) {
        String written = user.text(attribute).replace('\\', '/');
        String what = (attribute.equals("source") ? "the tileset " : "the template ") + Words.quote(written);
        if (ADDRESS.matcher(written).lookingAt()) {
            throw user.fault(
                    what + " is an address, and nothing is fetched; save it beside the map, and name that file");
        }
        if (from == null) {
            throw user.fault(
                    what
                            + " cannot be found, since this map is not a file; in Tiled, embed its tilesets and detach its templates");
        }
        try {
            Path path = from.resolveSibling(written);
            // Every spelling of a file's path shares one reading.
            Path real = path.toRealPath();
            T found = known.get(real);
            if (found == null) {
                found = reader.apply(path);
                known.put(real, found);
            }
            return found;
        } catch (InvalidPathException e) {
            throw user.fault(what + " is not a file's name");
        } catch (IOException e) {
            throw user.fault(
                    what + " cannot be read: " + FileErrors.reason(e) + "; its path starts from this file's folder");
        } catch (LevelException e) {
            throw user.fault(what + " cannot be read: " + e.faults().get(0));
        }
    }

    private TiledElement read(Path path, String kind) {
        try {
            // Reading a pipe or a device might never end, and some of those pass for empty files.
            if (!Files.isRegularFile(path) || Files.size(path) == 0) {
                throw new LevelException(path.toString(), "", "it is empty, or not a regular file");
            }
            bytes += Math.min(Files.size(path), Limits.FILE_BYTES);
        } catch (IOException e) {
            throw Source.unreadable(path, e);
        }
        if (bytes > Limits.FOLDER_BYTES) {
            throw report.stop(
                    path.toString(),
                    "",
                    "tilesets and templates pass the limit of " + (Limits.FOLDER_BYTES >> 20) + " MB in all");
        }
        Source source = Source.read(path);
        String found = kindOf(source);
        if (found == null ? !source.startsWith("{") || !source.text().contains("\"tiles\"") : !found.equals(kind)) {
            throw new LevelException(source.name(), "", "this is not a Tiled " + kind);
        }
        return parse(source, kind, () -> checkElements(++sharedElements, source));
    }

    private static TiledElement parse(Source source, String kind, Runnable onElement) {
        boolean xml = source.startsWith("<") || (source.extension().equals("tmx") && !source.startsWith("{"));
        return xml ? TiledXml.read(source, kind, onElement) : TiledJson.read(source, kind, onElement);
    }

    private static void checkElements(long count, Source source) {
        if (count > Limits.VALUES) {
            throw new LevelException(
                    source.name(),
                    "",
                    "more than the limit of " + Limits.VALUES + " layers, chunks, tiles, objects and properties");
        }
    }
}
