package muscleman.sim.search;

import static muscleman.sim.store.Masks.BLOCKS_MOVEMENT;
import static muscleman.sim.store.Masks.CONVEYOR_BRAIN;
import static muscleman.sim.store.Masks.LOCKED_BY;
import static muscleman.sim.store.Masks.SECRET_TRIGGER;
import static muscleman.sim.store.Masks.SINKABLE;
import static muscleman.sim.store.Masks.WATER_CELL;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import muscleman.sim.rules.Lines;
import muscleman.sim.store.Catalog;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** Distances in a room that holds only what can never move: true lower bounds, whatever else is in the way. */
final class Distances {
    static final int NEVER = 1 << 20;

    /** Tells whether something can go from a cell to its neighbour in a direction. */
    private interface Passage {
        boolean allows(int from, int dir);
    }

    private final Store store;
    private final Cast cast;
    private final Room room;

    Distances(Store store, Cast cast) {
        this.store = store;
        this.cast = cast;
        this.room = cast.room;
    }

    /** Returns, by cell of the room, the fewest steps that a walker needs to reach any of these cells. */
    int[] walking(int... targets) {
        return flood(targets, (from, dir) -> mayStand(from));
    }

    /** Returns the open water on a shortest walk from the player, by a table from {@link #walking}. */
    IntStream waterOnTheWay(int[] distance) {
        IntStream.Builder water = IntStream.builder();
        int cell = store.cell(Catalog.PLAYER);
        for (int left = distance[cell - room.firstCell]; left > 0 && left != NEVER; left--) {
            int best = 0;
            for (int dir = 0; dir < 4; dir++) {
                int next = cell + room.delta(dir);
                best = distance[next - room.firstCell] == left - 1 && (best == 0 || Lines.isFirm(store, next))
                        ? next
                        : best;
            }
            cell = best;
            if (!Lines.isFirm(store, cell)) {
                water.add(store.floor(cell));
            }
        }
        return water.build();
    }

    /** Returns the fewest moves that a carried item needs. */
    int[] carrying(int... targets) {
        return flood(targets, (from, dir) -> true);
    }

    /** Returns the fewest slides for an item that cannot be lifted, and so needs room behind it or a conveyor. */
    int[] sliding(int... targets) {
        return flood(targets, (from, dir) -> {
            int floor = store.floor(from);
            return !Cast.isWall(store, from - room.delta(dir))
                    || (store.is(floor, CONVEYOR_BRAIN) && store.facing(floor) == dir);
        });
    }

    private boolean mayStand(int cell) {
        long ground = store.ground(cell);
        int body = store.body(cell);
        if (store.is(body, LOCKED_BY | SECRET_TRIGGER)) {
            return Arrays.stream(cast.items)
                    .anyMatch(item -> Cast.opens(store.catalog.kind(item), store.catalog.kind(body)));
        }
        return (ground & BLOCKS_MOVEMENT) == 0 && ((ground & WATER_CELL) == 0 || cast.has(SINKABLE));
    }

    private int[] flood(int[] targets, Passage passage) {
        int[] distance = new int[room.endCell - room.firstCell];
        Arrays.fill(distance, NEVER);
        IntArrayList queue = new IntArrayList(targets);
        Arrays.stream(targets).forEach(cell -> distance[cell - room.firstCell] = 0);
        for (int head = 0; head < queue.size(); head++) {
            int cell = queue.getInt(head);
            for (int dir = 0; dir < 4; dir++) {
                int from = cell - room.delta(dir);
                if (distance[from - room.firstCell] == NEVER
                        && !Cast.isWall(store, from)
                        && passage.allows(from, dir)) {
                    distance[from - room.firstCell] = distance[cell - room.firstCell] + 1;
                    queue.add(from);
                }
            }
        }
        return distance;
    }
}
