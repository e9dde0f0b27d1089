package muscleman.sim.search;

import static muscleman.sim.store.Catalog.PLAYER;
import static muscleman.sim.store.Masks.DOOR;

import java.util.Arrays;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;
import org.jspecify.annotations.Nullable;

/** A lower bound on the inputs that are left, by whichever way of winning is nearer. */
final class Bound {
    /** By cell of the room. */
    final int[] toWayOut;

    private final Store store;
    private final Room room;
    private final @Nullable PlateBound plates;

    Bound(Store store, Cast cast, Referee referee) {
        this.store = store;
        this.room = cast.room;
        long pressers = 1
                + Arrays.stream(cast.changing)
                        .filter(entity -> !store.catalog.kind(entity).is(DOOR))
                        .count();
        plates = referee.platesCount() && pressers >= cast.plates.length ? new PlateBound(store, cast) : null;
        toWayOut = new Distances(store, cast)
                .walking(Arrays.stream(cast.waysOut)
                        .filter(referee::counts)
                        .map(store::cell)
                        .toArray());
    }

    boolean isClassic() {
        return plates != null && plates.isClassic;
    }

    /** Returns the plates' bound if the room is Sokoban, with no box to spare and no other way to win. */
    @Nullable
    PlateBound ofSokoban() {
        return plates != null && plates.needsEveryBox && toWayOut() == Distances.NEVER ? plates : null;
    }

    /** Returns the part that depends on the layout alone, which is worth keeping. */
    int ofLayout() {
        return plates == null ? Distances.NEVER : plates.estimate();
    }

    /** Returns the steps from the player to a way out that counts, or {@link Distances#NEVER}. */
    int toWayOut() {
        return toWayOut[store.cell(PLAYER) - room.firstCell];
    }
}
