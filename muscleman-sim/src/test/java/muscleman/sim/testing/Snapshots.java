package muscleman.sim.testing;

import java.util.List;
import java.util.StringJoiner;
import muscleman.core.Component;
import muscleman.core.GridPos;
import muscleman.core.KeyColor;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Property;
import muscleman.core.text.Words;
import muscleman.sim.WorldView;

/** A world's visible state as text, for comparing worlds and reading how they differ. */
public final class Snapshots {
    private static final List<Component> FLAGS =
            List.of(Component.HELD, Component.DOOR_OPEN, Component.OPENED, Component.PRESSED, Component.WALKABLE);

    private Snapshots() {}

    /** Returns the active level, the counters, and a line for each entity of every level but terrain, with its id. */
    public static String of(WorldView world) {
        StringBuilder text = new StringBuilder("in " + world.level().id() + (world.finished() ? ", finished, " : ", ")
                + world.counters() + ", visited " + world.visited() + "\n");
        for (LevelDescriptor level : world.pack().levels()) {
            for (int entity : world.entitiesIn(level.id())) {
                if (!world.has(entity, Component.STATIC)) {
                    text.append(level.id())
                            .append(" #")
                            .append(entity)
                            .append(' ')
                            .append(describe(world, entity))
                            .append('\n');
                }
            }
        }
        return text.toString();
    }

    /** Returns a line such as {@code key 3,1 red held}. */
    public static String describe(WorldView world, int entity) {
        GridPos at = world.position(entity);
        StringJoiner words =
                new StringJoiner(" ").add(Words.of(world.recipe(entity))).add(at.x() + "," + at.y());
        KeyColor color = world.spec(entity).find(Property.COLOR);
        if (color != null) {
            words.add(Words.of(color));
        }
        if (world.has(entity, Component.FACING)) {
            words.add(Words.of(world.facing(entity)));
        }
        for (Component flag : FLAGS) {
            if (world.has(entity, flag)) {
                words.add(flag == Component.DOOR_OPEN ? "open" : flag == Component.WALKABLE ? "sunk" : Words.of(flag));
            }
        }
        return words.toString();
    }
}
