package muscleman.core.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import muscleman.core.GridPos;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Limits;
import muscleman.core.level.Wire;
import muscleman.core.text.Words;

/** A level's {@code wires}: rows that lie over its map. */
final class WireRows {
    /** In the order of {@link Wire}. */
    private static final String SYMBOLS = "-|+x";

    private final List<String> rows = new ArrayList<>();

    static List<String> of(LevelDescriptor level) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < level.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < level.width(); x++) {
                Wire piece = level.wires().at(x, y);
                row.append(piece == null ? '.' : SYMBOLS.charAt(piece.ordinal()));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    void read(JsonInput input, Place place) throws IOException {
        input.eachItem(place, at -> {
            String row = Objects.requireNonNullElse(input.node(at).string(), "");
            if (row.length() > Limits.SIDE || rows.size() == Limits.SIDE) {
                throw input.report.stop(input.source.name(), at, "the wires pass the limit of " + Limits.SIDE + " cells a side");
            }
            row.codePoints()
                    .filter(symbol -> (SYMBOLS + "X. ").indexOf(symbol) < 0)
                    .findFirst()
                    .ifPresent(symbol -> input.fault(
                            at + ", cell " + new GridPos(row.indexOf(symbol), rows.size()),
                            "unknown wire symbol " + Words.quote(Character.toString(symbol))
                                    + "; use - and | for straight wire, + for a joint, x for a crossing, and . for none"));
            rows.add(row);
        });
    }

    void addTo(LevelBuilder level) {
        Wire[] pieces = Wire.values();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                int piece = SYMBOLS.indexOf(Character.toLowerCase(rows.get(y).charAt(x)));
                if (piece >= 0) {
                    level.wire(pieces[piece], x, y);
                }
            }
        }
    }
}
