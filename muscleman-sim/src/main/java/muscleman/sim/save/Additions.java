package muscleman.sim.save;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muscleman.core.EntityRecipe;
import muscleman.core.level.Content;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Placement;
import muscleman.core.level.Property;
import muscleman.core.text.Words;
import muscleman.sim.history.Spawning;
import muscleman.sim.store.Catalog;

/** Writes and reads the entities that tools spawned, which no level file holds. */
final class Additions {
    private Additions() {}

    static WorldFile.Added write(Catalog.Addition addition) {
        Placement at = addition.placement();
        return new WorldFile.Added(addition.levelId(), at.x(), at.y(), write(at.spec()));
    }

    /** Leaves out those whose level, cell or text the pack has lost. */
    static List<Catalog.Addition> read(List<WorldFile.Added> saved, PackDescriptor pack) throws Damage {
        Map<String, LevelDescriptor> levels = new HashMap<>();
        pack.levels().forEach(level -> levels.put(level.id(), level));
        List<Catalog.Addition> additions = new ArrayList<>();
        for (WorldFile.Added added : saved) {
            EntitySpec spec;
            try {
                spec = read(added.entity());
            } catch (RuntimeException e) {
                throw new Damage(WorldFile.NAME + " has an added entity that is malformed", e);
            }
            LevelDescriptor level = levels.get(added.level());
            if (level != null
                    && Math.min(added.x(), added.y()) >= 0
                    && added.x() < level.width()
                    && added.y() < level.height()
                    && Spawning.faultOf(spec, level) == null) {
                additions.add(new Catalog.Addition(level.id(), new Placement(spec, added.x(), added.y())));
            }
        }
        return additions;
    }

    private static JsonObject write(EntitySpec spec) {
        JsonObject json = new JsonObject();
        json.addProperty("type", Words.of(spec.recipe()));
        for (Property<?> property : Property.of(spec.recipe())) {
            Object value = spec.find(property);
            if (value instanceof List<?>) {
                JsonArray contents = new JsonArray();
                for (Content content : spec.get(Property.CONTENTS)) {
                    JsonObject choice = content.item() == null ? new JsonObject() : write(content.item());
                    choice.addProperty("weight", content.weight());
                    contents.add(choice);
                }
                json.add(property.name(), contents);
            } else if (value != null) {
                json.addProperty(
                        property.name(), value instanceof Enum<?> constant ? Words.of(constant) : value.toString());
            }
        }
        return json;
    }

    private static EntitySpec read(JsonObject json) {
        EntityRecipe recipe = requireNonNull(
                Words.constant(EntityRecipe.values(), json.get("type").getAsString()));
        EntitySpec spec = EntitySpec.of(recipe);
        for (Property<?> property : Property.of(recipe)) {
            spec = json.has(property.name()) ? with(spec, property, json.get(property.name())) : spec;
        }
        return spec;
    }

    @SuppressWarnings("unchecked") // A spec checks the class of each value.
    private static <T> EntitySpec with(EntitySpec spec, Property<T> property, JsonElement json) {
        Class<?> type = property.type();
        Object value;
        if (type == List.class) {
            value = json.getAsJsonArray().asList().stream()
                    .map(JsonElement::getAsJsonObject)
                    .map(choice -> new Content(
                            choice.has("type") ? read(choice) : null,
                            choice.get("weight").getAsInt()))
                    .toList();
        } else if (type.isEnum()) {
            value = Arrays.stream(type.getEnumConstants())
                    .filter(constant -> Words.of((Enum<?>) constant).equals(json.getAsString()))
                    .findFirst()
                    .orElseThrow();
        } else if (type == Integer.class) {
            value = json.getAsInt();
        } else if (type == Boolean.class) {
            value = json.getAsBoolean();
        } else {
            value = json.getAsString();
        }
        return spec.with(property, (T) value);
    }
}
