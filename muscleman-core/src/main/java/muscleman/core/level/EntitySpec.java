package muscleman.core.level;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.KeyColor;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** A recipe with its properties: all that it takes to make an entity, except a place. Immutable. */
public final class EntitySpec {
    private static final List<EntitySpec> PLAIN =
            Arrays.stream(EntityRecipe.values()).map(EntitySpec::withDefaults).toList();

    private final EntityRecipe recipe;
    /** One for each recipe, shared by all its specs. */
    private final List<Property<?>> properties;

    private final @Nullable Object[] values;
    private final int hash;
    private final int depth;

    private EntitySpec(EntityRecipe recipe, List<Property<?>> properties, @Nullable Object[] values) {
        this.recipe = recipe;
        this.properties = properties;
        this.values = values;
        this.hash = 31 * recipe.ordinal() + Arrays.hashCode(values);
        int contents = properties.indexOf(Property.CONTENTS);
        this.depth = contents < 0 ? 0 : depthOf((List<?>) requireNonNull(values[contents]));
    }

    /** Returns a recipe with its default properties. */
    public static EntitySpec of(EntityRecipe recipe) {
        return PLAIN.get(recipe.ordinal());
    }

    /**
     * Returns a spec like this one, with one property set.
     *
     * @throws IllegalArgumentException if the recipe does not take that property
     */
    public <T> EntitySpec with(Property<T> property, T value) {
        int index = properties.indexOf(requireNonNull(property, "property"));
        if (index < 0) {
            throw new IllegalArgumentException(Words.of(recipe) + " has no property " + Words.quote(property.name()));
        }
        @Nullable Object[] changed = values.clone();
        Object checked = property.type().cast(requireNonNull(value, "value"));
        changed[index] = checked instanceof List<?> list
                ? List.copyOf(list)
                : checked instanceof String name ? Words.canonical(name) : checked;
        return new EntitySpec(recipe, properties, changed);
    }

    /** Returns the recipe. */
    public EntityRecipe recipe() {
        return recipe;
    }

    /** Returns a property's value or its default, or null if this spec has neither. */
    @SuppressWarnings("unchecked")
    public <T> @Nullable T find(Property<T> property) {
        int index = properties.indexOf(requireNonNull(property, "property"));
        return index < 0 ? null : (T) values[index];
    }

    /**
     * Returns a property's value or its default.
     *
     * @throws NoSuchElementException if this spec has neither
     */
    public <T> T get(Property<T> property) {
        T value = find(property);
        if (value == null) {
            throw new NoSuchElementException("this " + Words.of(recipe) + " has no " + Words.quote(property.name()));
        }
        return value;
    }

    /** Tells whether an entity made from this spec starts with a component. */
    public boolean has(Component component) {
        if (component == Component.COMBINABLE) {
            KeyColor color = recipe.has(Component.KEY_OF) ? find(Property.COLOR) : null;
            return color != null && Arrays.stream(KeyColor.values()).anyMatch(other -> color.mixedWith(other) != null);
        }
        if (component == Component.SIGNAL_TARGET && recipe.has(Component.ACTOR)) {
            return find(Property.GROUP) != null;
        }
        return recipe.has(component);
    }

    /** Returns the properties whose values are not the recipe's defaults: all that a file needs to give. */
    public List<Property<?>> given() {
        return properties.stream()
                .filter(property -> !Objects.equals(find(property), of(recipe).find(property)))
                .toList();
    }

    /** Returns the required properties that have no value yet. */
    public List<Property<?>> missing() {
        List<Property<?>> missing = List.of();
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null && properties.get(i).isRequiredBy(recipe)) {
                missing = Stream.concat(missing.stream(), Stream.of(properties.get(i)))
                        .toList();
            }
        }
        return missing;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntitySpec spec
                && hash == spec.hash
                && recipe == spec.recipe
                && Arrays.equals(values, spec.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", Words.of(recipe) + "{", "}").setEmptyValue(Words.of(recipe));
        given().forEach(property -> text.add(property + "=" + Words.ofValue(get(property))));
        return text.toString();
    }

    /** Returns how many boxes, this one included, are round the innermost thing that it may hold. */
    int depth() {
        return depth;
    }

    private static int depthOf(List<?> contents) {
        int depth = 0;
        for (Object content : contents) {
            EntitySpec item = ((Content) content).item();
            depth = item == null ? depth : Math.max(depth, item.depth + 1);
        }
        return depth;
    }

    private static EntitySpec withDefaults(EntityRecipe recipe) {
        List<Property<?>> properties = Property.of(recipe);
        return new EntitySpec(
                recipe,
                properties,
                properties.stream().map(p -> p.defaultFor(recipe)).toArray());
    }
}
