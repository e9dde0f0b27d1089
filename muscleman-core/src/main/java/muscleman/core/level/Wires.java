package muscleman.core.level;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A level's wires. Joined pieces form a net, and each net is the group of the plates, gates and machines on it. Nets
 * are named {@code wire 1}, {@code wire 2} and so on, in reading order. Immutable.
 */
public final class Wires {
    static final Wires NONE = new Wires(1, new Wire[0]);

    private final int width;
    private final @Nullable Wire[] pieces;
    /** Two for each cell: the net that runs across it, then the net that runs down it; 0 for none. */
    private final int[] nets;

    private final List<String> groups = new ArrayList<>();
    private final List<GridPos> starts = new ArrayList<>();

    /**
     * Joins pieces, given row by row with null for none, into nets: for a tool that shows a level before it is built.
     *
     * @throws IllegalArgumentException unless the pieces are a whole number of rows
     */
    public Wires(int width, @Nullable Wire[] pieces) {
        if (pieces.length > 0 && (width < 1 || pieces.length % width != 0)) {
            throw new IllegalArgumentException(pieces.length + " cells are not whole rows of " + width);
        }
        this.width = width;
        this.pieces = pieces.clone();
        this.nets = new int[2 * pieces.length];
        for (int cell = 0; cell < pieces.length; cell++) {
            for (GridDir side : List.of(GridDir.RIGHT, GridDir.DOWN)) {
                Wire piece = pieces[cell];
                if (piece != null && piece.reaches(side) && nets[strand(cell, side)] == 0) {
                    groups.add("wire " + (groups.size() + 1));
                    starts.add(new GridPos(cell % width, cell / width));
                    flood(strand(cell, side));
                }
            }
        }
    }

    /** Tells whether the level has no wire. */
    public boolean isEmpty() {
        return groups.isEmpty();
    }

    /** Returns a cell's piece, or null if it has none or is off the map. */
    public @Nullable Wire at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= pieces.length / width ? null : pieces[y * width + x];
    }

    /** Returns the group of the net that leaves a cell by a side for its neighbour, or null if none does. */
    public @Nullable String leaving(int x, int y, GridDir side) {
        Wire here = at(x, y);
        Wire there = at(x + side.dx(), y + side.dy());
        boolean joined = here != null && there != null && here.reaches(side) && there.reaches(side);
        return joined ? groups.get(nets[strand(y * width + x, side)] - 1) : null;
    }

    /** Returns the group that a cell gives to what is on it, or null if it has no wire or a crossing. */
    public @Nullable String groupAt(int x, int y) {
        Wire piece = at(x, y);
        if (piece == null || piece == Wire.CROSSING) {
            return null;
        }
        return groups.get(nets[strand(y * width + x, piece == Wire.VERTICAL ? GridDir.DOWN : GridDir.RIGHT)] - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wires wires && width == wires.width && Arrays.equals(pieces, wires.pieces);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pieces);
    }

    /** Gives an entity the group of the net that it is on. */
    EntitySpec connect(Placement entity, Faults faults) {
        EntitySpec spec = entity.spec();
        if (at(entity.x(), entity.y()) == null || !Property.GROUP.appliesTo(spec.recipe())) {
            return spec;
        }
        GridPos place = new GridPos(entity.x(), entity.y());
        String group = groupAt(entity.x(), entity.y());
        String named = spec.find(Property.GROUP);
        if (group == null) {
            faults.add(place, Words.of(spec.recipe()) + " is on a crossing, so it could belong to either wire");
            return spec;
        }
        if (named != null && !named.equals(group) && !named.equals(Property.GROUP.defaultFor(spec.recipe()))) {
            faults.add(
                    place,
                    Words.of(spec.recipe()) + " is on a wire, and also names the group " + Words.quote(named)
                            + "; keep one of the two");
        }
        return spec.with(Property.GROUP, group);
    }

    boolean isNet(String group) {
        return group.matches("wire [1-9]\\d{0,8}")
                && Integer.parseInt(group.substring("wire ".length())) <= groups.size();
    }

    void checkEnds(Set<String> withPlates, Set<String> withListeners, Faults faults) {
        for (int net = 0; net < groups.size(); net++) {
            boolean hasPlate = withPlates.contains(groups.get(net));
            if (!hasPlate || !withListeners.contains(groups.get(net))) {
                faults.add(
                        starts.get(net),
                        "the wire that starts here "
                                + (hasPlate
                                        ? "has nothing listening: no gate or machine is on it"
                                        : "has no plate on it")
                                + "; a wire must run through the cells of what it joins");
            }
        }
    }

    private void flood(int first) {
        Deque<Integer> open = new ArrayDeque<>(List.of(first));
        while (!open.isEmpty()) {
            int strand = open.pop();
            if (nets[strand] != 0) {
                continue;
            }
            nets[strand] = groups.size();
            int cell = strand / 2;
            if (pieces[cell] == Wire.JOINT) {
                open.push(strand ^ 1);
            }
            GridDir along = strand % 2 == 0 ? GridDir.RIGHT : GridDir.DOWN;
            for (GridDir side : List.of(along, along.opposite())) {
                Wire next = at(cell % width + side.dx(), cell / width + side.dy());
                if (next != null && next.reaches(side)) {
                    open.push(strand(cell + side.dx() + side.dy() * width, side));
                }
            }
        }
    }

    private static int strand(int cell, GridDir side) {
        return 2 * cell + (side.dx() == 0 ? 1 : 0);
    }
}
