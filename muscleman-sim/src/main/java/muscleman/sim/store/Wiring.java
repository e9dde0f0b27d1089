package muscleman.sim.store;

import static muscleman.sim.store.Masks.ACTOR;
import static muscleman.sim.store.Masks.DOOR;
import static muscleman.sim.store.Masks.DOZER_BRAIN;
import static muscleman.sim.store.Masks.LEVEL_TRANSITION;
import static muscleman.sim.store.Masks.PRESSURE_PLATE;
import static muscleman.sim.store.Masks.SIGNAL_TARGET;
import static muscleman.sim.store.Masks.SPAWN_POINT;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Property;

/** Names resolved to numbers once, at load: plates to listeners, stairs to spawns, and machines to their turns. */
public final class Wiring {
    private static final int[] NOTHING = {};

    private record Name(String levelId, String name) {}

    /** A plate's or a listener's group, or the spawn that stairs lead to. */
    private final int[] link;

    private final int[] turn;
    private final int[] actors;
    private final int[] firstTurn;
    private final int[][] gates;
    private final int[] roomOfGroup;
    private final Int2ObjectOpenHashMap<int[]> spawnsByCell = new Int2ObjectOpenHashMap<>();

    Wiring(List<Room> rooms, IntFunction<Room> roomAt, Kind[] kind, int[] home, int firstEntity, boolean linkStairs) {
        link = new int[kind.length];
        Map<Name, Integer> groups = new HashMap<>();
        Map<Name, Integer> spawns = new HashMap<>();
        List<IntArrayList> gatesOfGroup = new ArrayList<>();
        IntArrayList groupRooms = new IntArrayList();
        IntArrayList machines = new IntArrayList();
        IntUnaryOperator roomOf = entity -> roomAt.apply(home[entity]).index;
        for (int entity = firstEntity; entity < kind.length; entity++) {
            if (!kind[entity].is(PRESSURE_PLATE | SIGNAL_TARGET | ACTOR | SPAWN_POINT)) {
                continue;
            }
            Room room = roomAt.apply(home[entity]);
            EntitySpec spec = kind[entity].spec;
            if (kind[entity].is(PRESSURE_PLATE | SIGNAL_TARGET)) {
                link[entity] = groups.computeIfAbsent(new Name(room.level.id(), spec.get(Property.GROUP)), name -> {
                    gatesOfGroup.add(new IntArrayList());
                    groupRooms.add(room.index);
                    return groupRooms.size() - 1;
                });
            }
            if (kind[entity].is(DOOR)) {
                gatesOfGroup.get(link[entity]).add(entity);
            } else if (kind[entity].is(ACTOR)) {
                machines.add(entity);
            } else if (kind[entity].is(SPAWN_POINT)) {
                spawns.putIfAbsent(new Name(room.level.id(), spec.get(Property.ID)), entity);
                int[] here = Arrays.copyOf(spawnsAt(home[entity]), spawnsAt(home[entity]).length + 1);
                here[here.length - 1] = entity;
                spawnsByCell.put(home[entity], here);
            }
        }
        for (int entity = firstEntity; linkStairs && entity < kind.length; entity++) {
            if (kind[entity].is(LEVEL_TRANSITION)) {
                EntitySpec spec = kind[entity].spec;
                link[entity] = spawns.getOrDefault(new Name(spec.get(Property.LEVEL), spec.get(Property.SPAWN)), 0);
            }
        }
        gates = gatesOfGroup.stream().map(IntArrayList::toIntArray).toArray(int[][]::new);
        roomOfGroup = groupRooms.toIntArray();
        actors = inTurnOrder(machines, kind, home, roomOf);
        turn = actors.length == 0 ? NOTHING : new int[kind.length];
        firstTurn = new int[rooms.size() + 1];
        for (int i = 0; i < actors.length; i++) {
            turn[actors[i]] = i;
            firstTurn[roomOf.applyAsInt(actors[i]) + 1]++;
        }
        Arrays.parallelPrefix(firstTurn, Integer::sum);
    }

    public int groups() {
        return gates.length;
    }

    public int group(int plateOrListener) {
        return link[plateOrListener];
    }

    public int roomOfGroup(int group) {
        return roomOfGroup[group];
    }

    public int[] gates(int group) {
        return gates[group];
    }

    /** Returns the spawn that stairs lead to, or 0 if they lead out of the game. */
    public int farEnd(int stairs) {
        return link[stairs];
    }

    public int[] spawnsAt(int cell) {
        return spawnsByCell.getOrDefault(cell, NOTHING);
    }

    /** Returns how many machines the world has. Each has a turn, and a room's turns are consecutive. */
    public int turns() {
        return actors.length;
    }

    public int firstTurn(Room room) {
        return firstTurn[room.index];
    }

    public int endTurn(Room room) {
        return firstTurn[room.index + 1];
    }

    public int turnOf(int actor) {
        return turn[actor];
    }

    public int actorAt(int turn) {
        return actors[turn];
    }

    private static int[] inTurnOrder(IntArrayList machines, Kind[] kind, int[] home, IntUnaryOperator roomOf) {
        return machines.intStream()
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(roomOf::applyAsInt)
                        .thenComparing(actor -> kind[actor].spec.get(Property.PRIORITY))
                        .thenComparingInt(actor -> home[actor])
                        .thenComparing(actor -> kind[actor].is(DOZER_BRAIN)))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
