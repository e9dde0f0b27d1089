package muscleman.sim.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What is exported is kept for good, so nothing joins or leaves it unnoticed. */
class ApiTest {
    private static final Path LISTING = Path.of("src/test/resources/api.txt");
    private static final Pattern QUALIFIED = Pattern.compile("\\b(?:[a-z]\\w*\\.)+[A-Z][\\w$]*");

    @Test
    void nothingListedHasGone() throws IOException {
        Set<String> gone = new TreeSet<>(Files.readAllLines(LISTING));
        gone.removeAll(listing());
        assertEquals("", String.join("\n", gone), "embedders may be using these");
    }

    @Test
    void everythingExportedIsListed() throws IOException {
        Set<String> listed = new TreeSet<>(Files.readAllLines(LISTING));
        Set<String> added = listing();
        if (Boolean.getBoolean("api.add")) {
            listed.addAll(added);
            Files.writeString(LISTING, String.join("\n", listed) + "\n");
        }
        added.removeAll(listed);
        assertEquals("", String.join("\n", added), "hide these, or run with -Dapi.add to keep them for good");
    }

    @Test
    void onlyExportedTypesAndThoseOfJavaBaseShow() throws ClassNotFoundException {
        for (Class<?> type : Exports.TYPES) {
            for (String signature : signaturesOf(type)) {
                Matcher names = QUALIFIED.matcher(signature);
                while (names.find()) {
                    Class<?> named = Class.forName(names.group());
                    assertTrue(
                            Exports.TYPES.contains(named) || named.getModule().equals(Object.class.getModule()),
                            named + " shows in " + type + ": " + signature);
                }
            }
        }
    }

    @Test
    void noFieldCanBeChanged() {
        for (Class<?> type : Exports.TYPES) {
            for (Field field : type.getFields()) {
                assertTrue(
                        Modifier.isFinal(field.getModifiers())
                                && !field.getType().isArray(),
                        field.toString());
            }
        }
    }

    private static Set<String> listing() {
        Set<String> lines = new TreeSet<>();
        for (Class<?> type : Exports.TYPES) {
            for (String signature : signaturesOf(type)) {
                String brief = signature.replaceAll("\\b(?:[a-z]\\w*\\.)+(?=[A-Z])", "");
                lines.add((type.getName() + ": " + brief).replace('$', '.'));
            }
        }
        return lines;
    }

    private static List<String> signaturesOf(Class<?> type) {
        List<String> lines = new ArrayList<>();
        String kind = type.isEnum() ? "enum" : type.isRecord() ? "record" : type.isInterface() ? "interface" : "class";
        boolean isFinal = kind.equals("class") && Modifier.isFinal(type.getModifiers());
        lines.add((isFinal ? "final " : type.isSealed() && !type.isEnum() ? "sealed " : "") + kind);
        if (!type.isEnum() && !type.isRecord() && type.getSuperclass() != null) {
            addSupertypes(type, lines);
        } else {
            Arrays.stream(type.getGenericInterfaces()).forEach(parent -> lines.add("is a " + parent.getTypeName()));
        }
        if (type.isRecord()) {
            lines.add(Arrays.stream(type.getRecordComponents())
                    .map(part -> part.getName())
                    .collect(Collectors.joining(", ", "of (", ")")));
        }
        Exports.membersOf(type).forEach(member -> lines.add(signatureOf(member)));
        return lines;
    }

    /** A superclass that is not public cannot be named, so only what it passes on is API. */
    private static void addSupertypes(Class<?> type, List<String> lines) {
        Arrays.stream(type.getGenericInterfaces()).forEach(parent -> lines.add("is a " + parent.getTypeName()));
        Class<?> parent = type.getSuperclass();
        if (!Modifier.isPublic(parent.getModifiers())) {
            addSupertypes(parent, lines);
            for (Member member : Exports.membersOf(parent)) {
                if (!isPromised(parent, member)) {
                    lines.add(signatureOf(member));
                }
            }
        } else if (parent != Object.class) {
            lines.add("is a " + parent.getName());
        }
    }

    private static boolean isPromised(Class<?> type, Member member) {
        return Arrays.stream(type.getInterfaces())
                .flatMap(face -> Arrays.stream(face.getMethods()))
                .anyMatch(promised -> member instanceof Method method
                        && promised.getName().equals(method.getName())
                        && Arrays.equals(promised.getParameterTypes(), method.getParameterTypes()));
    }

    private static String signatureOf(Member member) {
        int shown = member.getModifiers() & (Modifier.STATIC | Modifier.PROTECTED | Modifier.ABSTRACT);
        String modifiers = shown == 0 ? "" : Modifier.toString(shown) + " ";
        if (member instanceof Field field) {
            return field.isEnumConstant()
                    ? field.getName()
                    : modifiers + field.getGenericType().getTypeName() + " " + field.getName() + constantOf(field);
        }
        if (member instanceof Method method) {
            boolean nullable = method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
            return modifiers
                    + method.getGenericReturnType().getTypeName()
                    + (nullable ? "? " : " ")
                    + method.getName()
                    + parametersOf(method);
        }
        return modifiers + "new" + parametersOf((Constructor<?>) member);
    }

    /** A compiler copies such a value into its callers. */
    private static String constantOf(Field field) {
        try {
            return field.getType().isPrimitive() || field.getType() == String.class ? " = " + field.get(null) : "";
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String parametersOf(java.lang.reflect.Executable code) {
        String parameters = namesOf(code.getGenericParameterTypes());
        String thrown = namesOf(code.getGenericExceptionTypes());
        return "(" + (code.isVarArgs() ? parameters.replaceAll("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String namesOf(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }
}
