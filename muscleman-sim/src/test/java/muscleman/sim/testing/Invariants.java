package muscleman.sim.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import muscleman.core.Component;
import muscleman.core.GridPos;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.Property;
import muscleman.sim.WorldView;

/** What must be true of any world between inputs, checked through its public view. */
public final class Invariants {
    private Invariants() {}

    /** Throws {@link AssertionError} at the first invariant that is broken, in any level. */
    public static void check(WorldView world) {
        int players = 0;
        int held = 0;
        for (LevelDescriptor level : world.pack().levels()) {
            Map<GridPos, List<Integer>> cells = new HashMap<>();
            for (int entity : world.entitiesIn(level.id())) {
                cells.computeIfAbsent(world.position(entity), cell -> new ArrayList<>())
                        .add(entity);
                players += world.has(entity, Component.PLAYER) ? 1 : 0;
                held += world.has(entity, Component.HELD) ? 1 : 0;
            }
            cells.forEach((at, entities) -> checkCell(world, level, at, entities));
        }
        assertEquals(1, players, "players");
        assertEquals(world.carried() == WorldView.NONE ? 0 : 1, held, "held items");
        assertSame(world.level(), world.levelOf(world.player()), "the player's level");
        if (world.carried() != WorldView.NONE) {
            GridPos faced = world.position(world.player()).plus(world.facing(world.player()));
            assertEquals(faced, world.position(world.carried()), "the carried item's cell");
            assertSame(world.level(), world.levelOf(world.carried()), "the carried item's level");
        }
    }

    private static void checkCell(WorldView world, LevelDescriptor level, GridPos at, List<Integer> entities) {
        ToIntFunction<Component> count = component -> (int)
                entities.stream().filter(entity -> world.has(entity, component)).count();
        Predicate<Component> holds = component -> count.applyAsInt(component) > 0;
        BiConsumer<Boolean, String> require =
                (truth, rule) -> assertTrue(truth, () -> level + ", cell " + at + ": " + rule);
        require.accept(
                at.x() >= 0 && at.y() >= 0 && at.x() < level.width() && at.y() < level.height(),
                "things stay on the map");
        require.accept(count.applyAsInt(Component.STATIC) <= 1, "at most one Static");
        require.accept(count.applyAsInt(Component.BLOCKS_PUSH) <= 1, "at most one BlocksPush");
        boolean openWater = holds.test(Component.WATER_CELL) && !holds.test(Component.WALKABLE);
        require.accept(!openWater || !holds.test(Component.SINKABLE), "heavy boxes sink");
        boolean walker = holds.test(Component.PLAYER) || holds.test(Component.DOZER_BRAIN);
        require.accept(!walker || !(openWater || holds.test(Component.WALL_WEAK)), "walkers have footing");
        for (int entity : entities) {
            if (world.has(entity, Component.PRESSURE_PLATE)) {
                Component needed = world.spec(entity).get(Property.HEAVY) ? Component.HEAVY : Component.BLOCKS_PUSH;
                boolean weighted = holds.test(needed) && !holds.test(Component.HELD);
                require.accept(
                        weighted == world.has(entity, Component.PRESSED), "a plate is pressed just when weighted");
            }
            if (world.has(entity, Component.DOOR)) {
                require.accept(
                        world.has(entity, Component.DOOR_OPEN) != world.has(entity, Component.BLOCKS_PUSH),
                        "a door is solid just when closed");
            }
        }
    }
}
