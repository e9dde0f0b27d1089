package muscleman.sim.search;

import static muscleman.sim.store.Catalog.PLAYER;

import java.util.Arrays;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;
import org.jspecify.annotations.Nullable;

/** A lower bound on the inputs that are left, by whichever way of winning is nearer. */
final class Bound {
    private final Store store;
    private final Room room;
    private final @Nullable PlateBound plates;
    private final int[] toWayOut;

    Bound(Store store, Cast cast, Referee referee) {
        this.store = store;
        this.room = cast.room;
        plates = referee.platesCount() ? new PlateBound(store, cast) : null;
        toWayOut = new Distances(store, cast).walking(Arrays.stream(cast.waysOut).filter(referee::counts).map(store::cell).toArray());
    }

    boolean isClassic() {
        return plates != null && plates.isClassic;
    }

    /** Returns the plates' bound if the room is Sokoban, with no box to spare and no other way to win. */
    @Nullable PlateBound ofSokoban() {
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
