package muscleman.core.format;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Placement;
import muscleman.core.level.Property;
import muscleman.core.level.Wire;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** Writes a share code's body: the settings, the texts, each kind of cell once, then a few bits for each cell. */
final class CodeWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, Integer> strings = new HashMap<>(Map.of("", 0));
    private final BitSet bits = new BitSet();
    private int bitCount;

    byte[] write(LevelDescriptor level) {
        number(level.width());
        number(level.height());
        string(level.id());
        string(level.name());
        string(level.author());
        word(Words.of(level.region()));
        word(Words.of(level.goal()));
        number(level.pushLimit().orElse(0));
        number(2L * level.texts().size() + (level.wires().isEmpty() ? 0 : 1));
        level.texts().forEach((key, text) -> {
            string(key);
            string(text);
        });
        cells(level);
        for (int cell = 0; !level.wires().isEmpty() && cell < level.width() * level.height(); cell++) {
            Wire piece = level.wires().at(cell % level.width(), cell / level.width());
            kind(piece == null ? 0 : 1 + CodeWords.WIRES.indexOf(piece), 1 + CodeWords.WIRES.size());
        }
        bytes.writeBytes(Arrays.copyOf(bits.toByteArray(), (bitCount + 7) / 8));
        return bytes.toByteArray();
    }

    private void cells(LevelDescriptor level) {
        List<List<EntitySpec>> cells = new ArrayList<>(Collections.nCopies(level.width() * level.height(), List.of()));
        for (Placement at : level.authored()) {
            int cell = at.y() * level.width() + at.x();
            if (cells.get(cell).isEmpty()) {
                cells.set(cell, new ArrayList<>(1));
            }
            cells.get(cell).add(at.spec());
        }
        Map<List<EntitySpec>, Integer> counts = new LinkedHashMap<>();
        cells.forEach(stack -> counts.merge(stack, 1, Integer::sum));
        Map<List<EntitySpec>, Integer> kinds = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEachOrdered(entry -> kinds.put(entry.getKey(), kinds.size()));
        number(kinds.size());
        for (List<EntitySpec> stack : kinds.keySet()) {
            for (int i = 0; i < Math.max(1, stack.size()); i++) {
                spec(stack.isEmpty() ? null : stack.get(i), i + 1 < stack.size());
            }
        }
        cells.forEach(stack -> kind(requireNonNull(kinds.get(stack)), kinds.size()));
    }

    private void spec(@Nullable EntitySpec spec, boolean anotherFollows) {
        List<Property<?>> given = spec == null
                ? List.of()
                : Property.of(spec.recipe()).stream()
                        .filter(property -> !Objects.equals(spec.find(property), property.defaultFor(spec.recipe())))
                        .toList();
        boolean plain = given.isEmpty() && !anotherFollows;
        number(2L * index(spec == null ? SpecReader.NOTHING : Words.of(spec.recipe())) + (plain ? 0 : 1));
        if (spec == null || plain) {
            return;
        }
        number(2L * given.size() + (anotherFollows ? 1 : 0));
        for (Property<?> property : given) {
            word(property.name());
            Object value = spec.get(property);
            if (value instanceof Enum<?> constant) {
                word(Words.of(constant));
            } else if (value instanceof String text) {
                string(text);
            } else if (value instanceof Boolean flag) {
                number(flag ? 1 : 0);
            } else if (value instanceof Integer whole) {
                number(Integer.toUnsignedLong(whole));
            } else {
                contents(spec.get(Property.CONTENTS));
            }
        }
    }

    private void contents(List<Content> contents) {
        number(contents.size());
        for (Content content : contents) {
            number(content.weight());
            spec(content.item(), false);
        }
    }

    private void kind(int kind, int kinds) {
        bits.set(bitCount++, kind > 0);
        if (kind > 0) {
            bits.set(bitCount++, kind > 1);
        }
        for (int bit = 0; kind > 1 && bit < CodeWords.bitsForRareKinds(kinds); bit++) {
            bits.set(bitCount++, ((kind - 2) >> bit & 1) != 0);
        }
    }

    /** An even number is a string that was written before, and an odd one is the length of a new one. */
    private void string(String text) {
        Integer known = strings.putIfAbsent(text, strings.size());
        number(known != null ? 2L * known : 2L * text.length() + 1);
        if (known == null) {
            text.chars().forEach(this::number);
        }
    }

    private void word(String word) {
        number(index(word));
    }

    private static int index(String word) {
        return Objects.checkIndex(CodeWords.ALL.indexOf(word), CodeWords.ALL.size());
    }

    private void number(long value) {
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            bytes.write((int) rest | 0x80);
        }
        bytes.write((int) rest);
    }
}
