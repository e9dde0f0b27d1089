package muscleman.core.codec;

import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import muscleman.core.draft.LevelDraft;
import muscleman.core.draft.PackDraft;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import org.jspecify.annotations.Nullable;

/** The game's own format: a level, a pack in one file, or a pack in a folder. */
final class JsonFormat implements Format {
    private static final String PACK_IN_PACK =
            "this is a pack, but every other .json file in a pack's folder must be a level";
    private static final List<String> SHARED_FIELDS = List.of("format", "name");
    private static final List<String> ALL_FIELDS = Stream.concat(
                    LevelReader.FIELDS.stream(), PackReader.FIELDS.stream())
            .toList();

    static PackDescriptor readFolder(Path folder) {
        Source source = Source.read(PackFolder.manifest(folder));
        return Report.of(report -> {
            Document manifest = new Document(source, report).ofFolder();
            return manifest.asPack();
        });
    }

    static DraftFiles.Opened readDraft(Source source, boolean isOfFolder) {
        return Report.of(report -> {
            Map<String, Path> levelFiles = new LinkedHashMap<>();
            Set<Path> commented = new HashSet<>();
            Document document = new Document(source, report);
            PackDraft draft = (isOfFolder ? document.ofFolder() : document).asDraft(levelFiles, commented);
            return draft == null ? null : new DraftFiles.Opened(draft, source.file(), levelFiles, commented, List.of());
        });
    }

    @Override
    public boolean accepts(Source source) {
        return true;
    }

    @Override
    public PackDescriptor read(Source source, Consumer<Fault> warnings) {
        return Report.of(report -> {
            Document document = new Document(source, report);
            if (!document.isPack()) {
                LevelDescriptor level = document.asLevel().level();
                return report.size() > 0 ? null : alone(level, source);
            }
            return document.asPack();
        });
    }

    static PackDescriptor alone(LevelDescriptor level, Source source) {
        try {
            return PackDescriptor.alone(level);
        } catch (LevelException e) {
            throw new LevelException(source.name(), "", e.faults().get(0).cause());
        }
    }

    /** One file's top object, which only its fields show to be a level or a pack. */
    private static final class Document {
        private final JsonInput input;
        private final PackReader pack;
        private final LevelReader level;

        Document(Source source, Report report) {
            input = new JsonInput(source, report);
            pack = new PackReader(source.name(), report);
            level = new LevelReader(input, new Place(null, null, 0, 1), source.stem());
            try {
                input.readAll(root -> input.eachField(root, this::readField));
            } catch (Report.Stop stop) {
                refuseIfNewer(source, report);
                throw stop;
            }
        }

        /** The number may come after more faults than one reading lists, all of them due to it. */
        private static void refuseIfNewer(Source source, Report report) {
            JsonInput again = new JsonInput(source, report);
            Node format = again.find("format");
            if (format != null && format.kind() == JsonToken.NUMBER) {
                LevelReader.checkFormat(format);
            }
        }

        private void readField(String key, Place at) throws IOException {
            if (PackReader.FIELDS.contains(key)) {
                pack.readField(input, key, at);
            } else if (ALL_FIELDS.contains(key)) {
                level.readField(key, at);
            } else {
                input.unknownField(key, at, ALL_FIELDS);
            }
        }

        boolean isPack() {
            Path file = input.source.file();
            boolean manifest = file != null && PackFolder.isManifest(file) && !level.has("map");
            return pack.has("start") || pack.has("levels") || manifest;
        }

        /** Returns the folder whose manifest this is, or null. */
        @Nullable
        Path folder() {
            Path file = input.source.file();
            return file != null && PackFolder.isManifest(file) && !pack.listsLevels() ? file.resolveSibling("") : null;
        }

        @Nullable
        PackDraft asDraft(Map<String, Path> levelFiles, Set<Path> commented) {
            if (input.hasComments() && input.source.file() != null) {
                commented.add(input.source.file());
            }
            if (!isPack()) {
                return PackDraft.alone(checkedLevel().draft());
            }
            refuseLevelFields();
            Path folder = folder();
            List<LevelDraft> beside = new ArrayList<>();
            for (Path file : folder == null ? List.<Path>of() : PackFolder.levels(folder)) {
                Source source = Source.read(file);
                if (TiledFormat.kindOf(source) != null) {
                    continue;
                }
                Document member = new Document(source, input.report);
                if (member.isPack()) {
                    member.input.fault("", PACK_IN_PACK);
                    continue;
                }
                LevelDraft draft = requireNonNull(member.asDraft(levelFiles, commented))
                        .levels()
                        .get(0);
                beside.add(draft);
                levelFiles.put(draft.id(), file);
            }
            return pack.draft(packName(folder), beside);
        }

        PackReader.Member asLevel() {
            return checkedLevel().build();
        }

        private LevelReader checkedLevel() {
            if (pack.has("seed")) {
                input.fault("seed", "only a pack has a \"seed\"");
            }
            return level.check();
        }

        private void refuseLevelFields() {
            level.fields().stream()
                    .filter(at -> !SHARED_FIELDS.contains(at.key()))
                    .forEach(at -> input.fault(at, "this field belongs to a level, but this file is a pack"));
        }

        private String packName(@Nullable Path folder) {
            return level.nameOr(folder == null ? input.source.stem() : PackFolder.name(folder));
        }

        /** A manifest that lists its levels is a pack in one file, so the rest of a folder would be in doubt. */
        Document ofFolder() {
            Path file = requireNonNull(input.source.file());
            List<Path> beside = pack.listsLevels() ? PackFolder.levels(file.resolveSibling("")) : List.of();
            if (!beside.isEmpty()) {
                input.fault(
                        "levels",
                        "it lists its levels, but " + beside.get(0).getFileName()
                                + " is in the folder too; keep levels in one place, or name this file to use only those listed");
            }
            return this;
        }

        @Nullable
        PackDescriptor asPack() {
            refuseLevelFields();
            Path folder = folder();
            if (folder != null) {
                TiledFiles tiled = new TiledFiles(input.report);
                PackFolder.levels(folder).stream()
                        .map(file -> readMember(file, tiled))
                        .filter(Objects::nonNull)
                        .forEach(pack::add);
            }
            return pack.build(packName(folder));
        }

        /** Returns null for a tileset or a template of Tiled's, which is no level. */
        private PackReader.@Nullable Member readMember(Path file, TiledFiles tiled) {
            try {
                Source source = Source.read(file);
                String kind = TiledFormat.kindOf(source);
                if (kind != null) {
                    return kind.equals("map") ? TiledMap.read(source, tiled) : null;
                }
                Document member = new Document(source, input.report);
                if (!member.isPack()) {
                    return member.asLevel();
                }
                member.input.fault("", PACK_IN_PACK);
            } catch (LevelException e) {
                e.faults().forEach(input.report::add);
            }
            return PackReader.Member.unread(Source.stemOf(String.valueOf(file.getFileName())), file.toString());
        }
    }
}
