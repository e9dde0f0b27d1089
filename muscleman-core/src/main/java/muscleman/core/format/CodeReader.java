package muscleman.core.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Goal;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Limits;
import muscleman.core.level.Property;
import muscleman.core.level.Region;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads what {@link CodeWriter} wrote. Anything else is an {@link IllegalArgumentException} that says why. */
final class CodeReader {
    static final String NO_LEVEL = "its checksum is right, but what it holds is not a level";

    private final byte[] bytes;
    private final List<String> strings = new ArrayList<>(List.of(""));
    private int at;
    private int bitsTaken;
    private boolean anotherFollows;
    private long characters;
    private int values;

    CodeReader(byte[] bytes) {
        this.bytes = bytes;
    }

    LevelDescriptor read() {
        int width = count();
        int height = count();
        LevelBuilder level = LevelDescriptor.builder(Words.canonical(string()), width, height)
                .name(string())
                .author(string())
                .region(constant(Region.values()))
                .goal(constant(Goal.values()));
        int pushLimit = count();
        if (pushLimit > 0) {
            level.pushLimit(pushLimit);
        }
        int textsAndWires = count();
        require(textsAndWires / 2 <= Limits.TEXTS, Limits.TEXTS + " texts");
        for (int i = 0; i < textsAndWires / 2; i++) {
            level.text(string(), string());
        }
        List<List<EntitySpec>> kinds = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            kinds.add(stack());
        }
        for (int cell = 0; cell < width * height; cell++) {
            for (EntitySpec spec : kinds.get(kind(kinds.size()))) {
                level.add(spec, cell % width, cell / width);
            }
        }
        for (int cell = 0; textsAndWires % 2 == 1 && cell < width * height; cell++) {
            int piece = kind(1 + CodeWords.WIRES.size());
            if (piece > 0) {
                level.wire(CodeWords.WIRES.get(piece - 1), cell % width, cell / width);
            }
        }
        check(at + (bitsTaken + 7) / 8 == bytes.length);
        return level.build();
    }

    private List<EntitySpec> stack() {
        List<EntitySpec> stack = new ArrayList<>(1);
        do {
            EntitySpec spec = spec(0);
            if (spec != null) {
                stack.add(spec);
            }
        } while (anotherFollows);
        return stack;
    }

    private @Nullable EntitySpec spec(int depth) {
        require(depth <= Limits.NESTING, Limits.NESTING + " boxes inside one another");
        require(++values <= Limits.VALUES, Limits.VALUES + " kinds of thing");
        int head = count();
        String type = word(head / 2);
        anotherFollows = false;
        if (type.equals(SpecReader.NOTHING)) {
            return null;
        }
        EntitySpec spec = EntitySpec.of(constant(EntityRecipe.values(), type));
        int given = head % 2 == 0 ? 0 : count();
        List<Property<?>> properties = given < 2 ? List.of() : Property.of(spec.recipe());
        check(given / 2 <= properties.size());
        for (int i = 0; i < given / 2; i++) {
            String name = word(count());
            Property<?> property = properties.stream().filter(each -> each.name().equals(name)).findAny().orElseThrow(CodeReader::noLevel);
            spec = with(spec, property, value(property.type(), depth));
        }
        anotherFollows = given % 2 == 1;
        return spec;
    }

    @SuppressWarnings("unchecked") // The value was read by the property's own type.
    private static <T> EntitySpec with(EntitySpec spec, Property<T> property, Object value) {
        return spec.with(property, (T) value);
    }

    private Object value(Class<?> type, int depth) {
        if (type.isEnum()) {
            return constant((Enum<?>[]) type.getEnumConstants());
        }
        if (type == String.class) {
            return string();
        }
        if (type != List.class) {
            return type == Boolean.class ? (Object) (number() != 0) : (Object) (int) number();
        }
        List<Content> contents = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            int weight = count();
            contents.add(new Content(spec(depth + 1), weight));
        }
        return contents;
    }

    private int kind(int kinds) {
        int kind = bit();
        kind += kind == 1 ? bit() : 0;
        for (int bit = 0, rare = kind == 2 ? CodeWords.bitsForRareKinds(kinds) : 0; bit < rare; bit++) {
            kind += bit() << bit;
        }
        check(kind < kinds);
        return kind;
    }

    private int bit() {
        check(at + bitsTaken / 8 < bytes.length);
        return bytes[at + bitsTaken / 8] >> (bitsTaken++ % 8) & 1;
    }

    private String string() {
        int head = count();
        if (head % 2 == 1) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < head / 2; i++) {
                text.append((char) number());
            }
            strings.add(text.toString());
        }
        int index = head % 2 == 1 ? strings.size() - 1 : head / 2;
        check(index < strings.size());
        // A string counts each time that it is used, as it would in a file.
        characters += strings.get(index).length();
        require(characters <= Limits.FILE_BYTES, (Limits.FILE_BYTES >> 20) + " MB of text");
        return strings.get(index);
    }

    private <E extends Enum<?>> E constant(E[] constants) {
        return constant(constants, word(count()));
    }

    private static <E extends Enum<?>> E constant(E[] constants, String word) {
        return Arrays.stream(constants).filter(each -> each.name().equalsIgnoreCase(word)).findAny().orElseThrow(CodeReader::noLevel);
    }

    private static String word(int index) {
        if (index >= CodeWords.ALL.size()) {
            throw new IllegalArgumentException("it holds something that this Muscleman does not know; it needs a newer one");
        }
        return CodeWords.ALL.get(index);
    }

    private int count() {
        long count = number();
        check(count <= Integer.MAX_VALUE);
        return (int) count;
    }

    private long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            check(at < bytes.length && shift < Integer.SIZE);
            value |= (bytes[at] & 0x7FL) << shift;
            if (bytes[at++] >= 0) {
                return value;
            }
        }
    }

    private static void require(boolean within, String limit) {
        if (!within) {
            throw new IllegalArgumentException("it holds more than the limit of " + limit);
        }
    }

    private static void check(boolean sound) {
        if (!sound) {
            throw noLevel();
        }
    }

    private static IllegalArgumentException noLevel() {
        return new IllegalArgumentException(NO_LEVEL);
    }
}
