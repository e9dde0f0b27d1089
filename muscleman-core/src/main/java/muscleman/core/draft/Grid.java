package muscleman.core.draft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import muscleman.core.EntityRecipe;
import muscleman.core.GridPos;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Placement;
import muscleman.core.level.Wire;
import muscleman.core.level.Wires;

/** A rectangle of cells. Immutable: a changed grid shares its other rows with this one, so keeping both is cheap. */
public record Grid(List<List<Cell>> rows) {
    /** Gives a cell for a place. */
    public interface Cells {
        Cell at(int x, int y);
    }

    public Grid {
        rows = rows.stream().map(List::copyOf).toList();
    }

    public static Grid of(int width, int height, Cells cells) {
        return new Grid(IntStream.range(0, height)
                .mapToObj(y ->
                        IntStream.range(0, width).mapToObj(x -> cells.at(x, y)).toList())
                .toList());
    }

    /** Gathers entities that are all on the map into their cells. Equal cells share one object. */
    public static Grid of(int width, int height, Iterable<Placement> entities) {
        Cell[] cells = new Cell[width * height];
        Arrays.fill(cells, Cell.EMPTY);
        Map<Cell, Cell> shared = new HashMap<>();
        Map<Integer, List<EntitySpec>> crowded = new HashMap<>();
        for (Placement entity : entities) {
            int at = entity.y() * width + entity.x();
            if (cells[at].specs().isEmpty()) {
                cells[at] = shared.computeIfAbsent(new Cell(List.of(entity.spec()), null), Function.identity());
            } else {
                crowded.computeIfAbsent(at, key -> new ArrayList<>(cells[key].specs()))
                        .add(entity.spec());
            }
        }
        crowded.forEach((at, specs) -> cells[at] = new Cell(specs, null));
        return of(width, height, (x, y) -> cells[y * width + x]);
    }

    public int width() {
        return rows.get(0).size();
    }

    public int height() {
        return rows.size();
    }

    public boolean holds(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }

    /** Returns a cell, which is empty off the map. */
    public Cell at(int x, int y) {
        return holds(x, y) ? rows.get(y).get(x) : Cell.EMPTY;
    }

    public Cell at(GridPos place) {
        return at(place.x(), place.y());
    }

    /** Returns this with one cell replaced. A place off the map changes nothing. */
    public Grid with(GridPos place, Cell cell) {
        return changed(place.y(), place.y(), (x, y) -> x == place.x() ? cell : at(x, y));
    }

    /** Returns this with every cell as it is given. */
    public Grid changed(Cells cells) {
        return changed(0, height() - 1, cells);
    }

    /** Returns this with the cells from one row to another as they are given. */
    public Grid changed(int top, int bottom, Cells cells) {
        List<List<Cell>> next = new ArrayList<>(rows);
        Cell[] row = new Cell[width()];
        for (int y = Math.max(0, top); y <= Math.min(height() - 1, bottom); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = cells.at(x, y);
            }
            if (!Arrays.asList(row).equals(rows.get(y))) {
                next.set(y, List.of(row));
            }
        }
        return new Grid(next);
    }

    /** Returns the entities in reading order. */
    public List<Placement> placements() {
        List<Placement> all = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                for (EntitySpec spec : at(x, y).specs()) {
                    all.add(new Placement(spec, x, y));
                }
            }
        }
        return all;
    }

    /** Returns the entities of one recipe in reading order. */
    public List<Placement> placements(EntityRecipe recipe) {
        return placements().stream().filter(at -> at.spec().recipe() == recipe).toList();
    }

    /** Joins the pieces of wire into nets. */
    public Wires wires() {
        return new Wires(
                width(), rows.stream().flatMap(List::stream).map(Cell::wire).toArray(Wire[]::new));
    }
}
