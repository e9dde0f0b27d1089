package muscleman.sim.api;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muscleman.core.Input;
import muscleman.sim.World;

/** What the two modules export to everyone, read from their descriptors. */
final class Exports {
    static final List<Class<?>> TYPES =
            Stream.of(Input.class, World.class).flatMap(Exports::besides).toList();

    private Exports() {}

    /** Returns the jar or the folder that a class was loaded from. */
    static Path homeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns a type's own public and protected members. */
    static List<Member> membersOf(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic() && !isGiven(type, member))
                .toList();
    }

    /** Every object, or every enum, has these. */
    private static boolean isGiven(Class<?> type, Member member) {
        return member instanceof Method
                && (Set.of("equals", "hashCode", "toString").contains(member.getName())
                        || (type.isEnum() && Set.of("values", "valueOf").contains(member.getName())));
    }

    private static Stream<Class<?>> besides(Class<?> sample) {
        ModuleReference module =
                ModuleFinder.of(homeOf(sample)).findAll().iterator().next();
        Set<String> packages = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        List<Class<?>> types = new ArrayList<>();
        try (ModuleReader reader = module.open();
                Stream<String> files = reader.list()) {
            for (String file :
                    files.filter(name -> name.matches(".*/[\\w$]+\\.class")).toList()) {
                String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
                if (packages.contains(name.substring(0, name.lastIndexOf('.')))) {
                    types.add(Class.forName(name));
                }
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        return types.stream().filter(Exports::isPublic);
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }
}
