package muscleman.core.level;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;

/** A level's entities in reading order, held as two arrays because most are walls and there may be a million. */
final class Placements extends AbstractList<Placement> implements RandomAccess {
    private final int width;
    private final int[] cells;
    private final EntitySpec[] specs;

    /** Sorts entities by cell and then by recipe, so that file order never matters. */
    Placements(int width, int[] cells, List<EntitySpec> specs) {
        long[] order = new long[cells.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (long) cells[i] << 40 | (long) specs.get(i).recipe().ordinal() << 32 | i;
        }
        Arrays.sort(order);
        this.width = width;
        this.cells = new int[order.length];
        this.specs = new EntitySpec[order.length];
        for (int i = 0; i < order.length; i++) {
            this.cells[i] = cells[(int) order[i]];
            this.specs[i] = specs.get((int) order[i]);
        }
    }

    /** Returns the same places with other specs, of the same recipes. */
    Placements map(Function<Placement, EntitySpec> change) {
        return new Placements(width, cells, stream().map(change).toList());
    }

    @Override
    public Placement get(int index) {
        return new Placement(specs[index], cells[index] % width, cells[index] / width);
    }

    @Override
    public int size() {
        return cells.length;
    }
}
