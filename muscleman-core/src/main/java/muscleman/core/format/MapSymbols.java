package muscleman.core.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import muscleman.core.Component;
import muscleman.core.KeyColor;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Placement;
import muscleman.core.level.Property;
import muscleman.core.text.Words;

/** Chooses the symbols of a level that is being written: the built-in ones where they fit, and a legend for the rest. */
final class MapSymbols {
    private static final String SPARE = "ABCDFIJKLMNOPQRSUVWXYZefghijklmnopqrstuwxyz0123456789*$%&!:;/|()[]{}-,'`";
    private static final Map<List<EntitySpec>, String> BUILT_IN = new HashMap<>();

    static {
        Symbols.BUILT_IN.forEach((symbol, meaning) -> BUILT_IN.putIfAbsent(meaning, symbol));
    }

    final List<String> rows = new ArrayList<>();
    final Map<String, List<EntitySpec>> legend = new TreeMap<>();
    /** What is left when the symbols run out. */
    final List<Placement> listed = new ArrayList<>();

    private final Map<List<EntitySpec>, String> chosen = new HashMap<>(BUILT_IN);

    MapSymbols(LevelDescriptor level) {
        List<Placement> all = level.authored();
        int next = 0;
        for (int y = 0; y < level.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < level.width(); x++) {
                int first = next;
                while (next < all.size()
                        && all.get(next).x() == x
                        && all.get(next).y() == y) {
                    next++;
                }
                row.append(first == next ? "." : symbolFor(all.subList(first, next)));
            }
            rows.add(row.toString());
        }
    }

    private String symbolFor(List<Placement> cell) {
        List<EntitySpec> specs = cell.stream().map(Placement::spec).toList();
        String known = chosen.get(specs);
        if (known != null) {
            return known;
        }
        if (legend.size() == SPARE.length()) {
            listed.addAll(cell);
            return ".";
        }
        String symbol = (likely(specs) + SPARE)
                .chars()
                .mapToObj(Character::toString)
                .filter(each -> SPARE.contains(each) && !legend.containsKey(each))
                .findFirst()
                .orElseThrow();
        chosen.put(specs, symbol);
        legend.put(symbol, specs);
        return symbol;
    }

    /** Returns symbols that recall what a cell holds. They depend on nothing else, so an edit rarely renames others. */
    private static String likely(List<EntitySpec> specs) {
        EntitySpec main = specs.stream()
                .filter(spec -> spec.has(Component.BLOCKS_PUSH))
                .findFirst()
                .orElse(specs.get(specs.size() - 1));
        KeyColor color = main.find(Property.COLOR);
        if (color != null) {
            String initial = color == KeyColor.BLUE ? "u" : Words.of(color).substring(0, 1);
            return main.has(Component.DOOR) ? initial.toUpperCase(Locale.ROOT) + "D" : initial + "kK";
        }
        boolean itemOnPlate =
                main.has(Component.PUSHABLE) && specs.stream().anyMatch(spec -> spec.has(Component.PRESSURE_PLATE));
        String initial = Words.of(main.recipe()).substring(0, 1);
        return (itemOnPlate ? "*" : "") + initial.toUpperCase(Locale.ROOT) + initial;
    }
}
