package muscleman.core.draft;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import muscleman.core.EntityRecipe;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Wire;
import org.jspecify.annotations.Nullable;

/**
 * What one cell of a draft holds.
 *
 * @param specs its entities, which are put in the order of their recipes
 */
public record Cell(List<EntitySpec> specs, @Nullable Wire wire) {
    /** Bare floor. */
    public static final Cell EMPTY = new Cell(List.of(), null);

    public Cell {
        specs = List.copyOf(
                specs.size() < 2
                        ? specs
                        : specs.stream()
                                .sorted(Comparator.comparing(EntitySpec::recipe))
                                .toList());
    }

    public Cell withSpecs(List<EntitySpec> others) {
        return new Cell(others, wire);
    }

    public Cell withWire(@Nullable Wire piece) {
        return new Cell(specs, piece);
    }

    /** Returns this with one more entity, whether or not it fits. */
    public Cell plus(EntitySpec spec) {
        return withSpecs(Stream.concat(specs.stream(), Stream.of(spec)).toList());
    }

    /** Returns the first entity of a recipe, or null. */
    public @Nullable EntitySpec find(EntityRecipe recipe) {
        for (EntitySpec spec : specs) {
            if (spec.recipe() == recipe) {
                return spec;
            }
        }
        return null;
    }
}
