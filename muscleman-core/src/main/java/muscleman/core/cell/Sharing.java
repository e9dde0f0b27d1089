package muscleman.core.cell;

import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/** Takes the entities of one cell in turn, and says which cannot be there together. */
public final class Sharing {
    private @Nullable EntityRecipe terrain;
    private @Nullable EntityRecipe solid;
    private @Nullable EntityRecipe fixture;
    private @Nullable EntityRecipe grounded;

    /** Tells whether a recipe is built into the floor: a plate, a conveyor, stairs, an exit or any door. */
    public static boolean isFixture(EntityRecipe recipe) {
        return recipe.has(Component.PRESSURE_PLATE)
                || recipe.has(Component.CONVEYOR_BRAIN)
                || recipe.has(Component.LEVEL_TRANSITION)
                || recipe.has(Component.EXIT)
                || recipe.has(Component.DOOR);
    }

    /** Adds an entity as its recipe makes it. Returns why it does not fit, or null if it does. */
    public @Nullable String add(EntityRecipe recipe) {
        return add(recipe, recipe.has(Component.BLOCKS_PUSH));
    }

    /** Adds an entity that may have stopped being solid. Returns why it does not fit, or null if it does. */
    public @Nullable String add(EntityRecipe recipe, boolean isSolid) {
        boolean isTerrain = recipe.has(Component.STATIC);
        boolean isFixture = isFixture(recipe);
        boolean needsFloor = isFixture
                || recipe.has(Component.SPAWN_POINT)
                || recipe.has(Component.PLAYER)
                || recipe.has(Component.ACTOR);
        String clash = null;
        if (isTerrain && terrain != null) {
            clash = both(terrain, recipe, "a cell holds only one kind of terrain");
        } else if (isFixture && fixture != null) {
            clash = both(fixture, recipe, "a cell holds only one fixture");
        } else if (needsFloor && terrain != null) {
            clash = both(terrain, recipe, Words.of(recipe) + " needs bare floor");
        } else if (isTerrain && grounded != null) {
            clash = both(recipe, grounded, Words.of(grounded) + " needs bare floor");
        } else if (isSolid && solid != null) {
            clash = both(solid, recipe, "both are solid");
        }
        terrain = isTerrain ? recipe : terrain;
        fixture = isFixture ? recipe : fixture;
        grounded = needsFloor ? recipe : grounded;
        solid = isSolid ? recipe : solid;
        return clash;
    }

    private static String both(EntityRecipe first, EntityRecipe second, String why) {
        return Words.of(first) + " and " + Words.of(second) + " cannot share a cell: " + why;
    }
}
