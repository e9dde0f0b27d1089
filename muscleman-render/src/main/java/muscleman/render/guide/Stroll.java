package muscleman.render.guide;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muscleman.core.Component;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.level.GateBehavior;
import muscleman.core.level.Property;
import muscleman.sim.World;
import muscleman.sim.WorldView;

/** Finds a walk to a cell that leaves the room as it is. */
public final class Stroll {
    private static final GridDir[] WAYS = GridDir.values();

    private final World world;
    private final GridPos start;
    private final GridPos target;
    private final boolean upTo;
    /** The groups of plates that work something which does not go back when they are released. */
    private final Set<String> touchy = new HashSet<>();

    private Stroll(World world, GridPos target) {
        this.world = world;
        this.start = world.position(world.player());
        this.target = target;
        this.upTo = !isClear(target) && world.entityAt(target.x(), target.y(), Component.STATIC) == WorldView.NONE;
        for (int listener : world.entities(Component.SIGNAL_TARGET)) {
            GateBehavior behavior =
                    world.has(listener, Component.DOOR) ? world.spec(listener).get(Property.BEHAVIOR) : null;
            if (behavior != GateBehavior.HOLD && behavior != GateBehavior.INVERT) {
                touchy.add(world.spec(listener).get(Property.GROUP));
            }
        }
    }

    /**
     * Returns the steps for a click on a cell, or none if there is no way. A neighbour is stepped at, whatever is
     * there. A thing that is further off is walked up to.
     *
     * @param copy a world that may be used up
     */
    public static List<Input> to(World copy, GridPos target) {
        for (GridDir way : WAYS) {
            if (copy.position(copy.player()).plus(way).equals(target)) {
                return List.of(Input.step(way));
            }
        }
        Stroll stroll = new Stroll(copy, target);
        List<GridDir> path = stroll.search(false);
        return stroll.rehearse(path.isEmpty() ? stroll.search(true) : path);
    }

    private List<GridDir> search(boolean overPlates) {
        Map<GridPos, GridDir> reachedBy = new HashMap<>();
        Deque<GridPos> queue = new ArrayDeque<>(List.of(start));
        for (GridPos at = queue.poll(); at != null; at = queue.poll()) {
            if (Math.abs(at.x() - target.x()) + Math.abs(at.y() - target.y()) == (upTo ? 1 : 0)) {
                Deque<GridDir> path = new ArrayDeque<>();
                for (GridPos back = at;
                        !back.equals(start);
                        back = back.plus(path.getFirst().opposite())) {
                    path.addFirst(requireNonNull(reachedBy.get(back)));
                }
                return List.copyOf(path);
            }
            for (GridDir way : WAYS) {
                GridPos next = at.plus(way);
                if (!reachedBy.containsKey(next)
                        && !next.equals(start)
                        && fits(next)
                        && (next.equals(target) || isQuiet(next, overPlates))) {
                    reachedBy.put(next, way);
                    queue.add(next);
                }
            }
        }
        return List.of();
    }

    private boolean fits(GridPos cell) {
        return isClear(cell)
                && (!holds(cell, Component.WATER_CELL) || holds(cell, Component.WALKABLE))
                && (world.carried() == WorldView.NONE || isClear(cell.plus(world.facing(world.player()))));
    }

    private boolean isClear(GridPos cell) {
        if (cell.x() < 0
                || cell.y() < 0
                || cell.x() >= world.level().width()
                || cell.y() >= world.level().height()) {
            return false;
        }
        for (int entity : world.entitiesAt(cell.x(), cell.y())) {
            if (entity != world.player() && entity != world.carried() && world.has(entity, Component.BLOCKS_MOVEMENT)) {
                return false;
            }
        }
        return true;
    }

    private boolean isQuiet(GridPos cell, boolean overPlates) {
        int plate = world.entityAt(cell.x(), cell.y(), Component.PRESSURE_PLATE);
        if (plate != WorldView.NONE && !world.spec(plate).get(Property.HEAVY)) {
            return overPlates && !touchy.contains(world.spec(plate).get(Property.GROUP));
        }
        return !holds(cell, Component.LEVEL_TRANSITION) && !holds(cell, Component.EXIT);
    }

    private boolean holds(GridPos cell, Component component) {
        return world.entityAt(cell.x(), cell.y(), component) != WorldView.NONE;
    }

    /** A gate may shut on the way, which spoils the walk. Where machines move, it goes as far as it can. */
    private List<Input> rehearse(List<GridDir> path) {
        List<Input> steps = new ArrayList<>();
        for (GridDir way : path) {
            if (!fits(world.position(world.player()).plus(way))) {
                return world.entities(Component.ACTOR).length > 0 ? steps : List.of();
            }
            steps.add(Input.step(way));
            world.step(Input.step(way));
        }
        return steps;
    }
}
