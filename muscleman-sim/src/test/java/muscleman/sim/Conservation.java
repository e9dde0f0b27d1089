package muscleman.sim;

import static muscleman.sim.store.Masks.ALIVE;
import static muscleman.sim.store.Masks.COLLECTED;
import static muscleman.sim.store.Masks.DOOR;
import static muscleman.sim.store.Masks.DOOR_OPEN;
import static muscleman.sim.store.Masks.EDIBLE;
import static muscleman.sim.store.Masks.EXIT;
import static muscleman.sim.store.Masks.KEY_OF;
import static muscleman.sim.store.Masks.LEVEL_TRANSITION;
import static muscleman.sim.store.Masks.LOCKED_BY;
import static muscleman.sim.store.Masks.ON_OPEN;
import static muscleman.sim.store.Masks.OPENED;
import static muscleman.sim.store.Masks.USED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import muscleman.sim.rules.Lines;
import muscleman.sim.store.Catalog;
import muscleman.sim.store.Kind;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** Nothing is duplicated, lost or counted twice: what must hold however rooms are reset. */
final class Conservation {
    private Conservation() {}

    static void check(World world, String where) {
        Store store = world.store();
        Catalog catalog = store.catalog;
        Map<String, Integer> doorsLessKeys = new HashMap<>();
        int[] ingredients = new int[catalog.size];
        for (int row = catalog.firstEntity; row < catalog.size; row++) {
            if (store.cell(row) < 0) {
                ingredients[-store.cell(row)]++;
            }
        }
        for (int row = catalog.firstEntity; row < catalog.size; row++) {
            Kind kind = catalog.kind(row);
            int parent = catalog.parent(row);
            String what = where + ", " + kind.spec + " #" + row;
            boolean out = store.is(row, ALIVE | USED);
            assertFalse(store.is(row, ALIVE) && store.is(row, USED), what);
            if (catalog.kind(parent).is(KEY_OF)) {
                assertEquals(out ? 2 : 0, ingredients[row], what + ": a mix is two keys");
            } else if (parent == 0 || store.is(parent, USED)) {
                assertTrue(out || isFull(store, catalog.roomAt(catalog.home(row))), what + " is lost");
            } else {
                assertFalse(store.is(row, ALIVE), what + " is both in its box and out of it");
            }
            boolean spent = kind.is(KEY_OF) && store.is(row, USED) && store.cell(row) > 0;
            if (spent || (kind.is(LOCKED_BY) && store.is(row, DOOR_OPEN))) {
                doorsLessKeys.merge(
                        catalog.roomAt(store.cell(row)).level.id() + " " + kind.color, spent ? -1 : 1, Integer::sum);
            }
            boolean canCountAgain =
                    (store.is(row, EDIBLE) && !kind.regrows) || (store.is(row, ON_OPEN) && !store.is(row, OPENED));
            assertFalse(canCountAgain && store.is(row, COLLECTED), what + " could be counted twice");
        }
        doorsLessKeys.forEach(
                (room, left) -> assertEquals(0, left, where + ": one spent key to each open door, in " + room));
    }

    private static boolean isFull(Store store, Room room) {
        return IntStream.range(room.firstCell, room.endCell)
                .noneMatch(cell -> store.body(cell) == 0
                        && Lines.isFirm(store, cell)
                        && (store.ground(cell) & (DOOR | LEVEL_TRANSITION | EXIT)) == 0);
    }
}
