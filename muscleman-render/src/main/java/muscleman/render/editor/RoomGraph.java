package muscleman.render.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.draft.Cell;
import muscleman.core.draft.Grid;
import muscleman.core.draft.LevelDraft;
import muscleman.core.draft.PackDraft;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Region;
import muscleman.render.art.Palette;
import muscleman.render.editor.model.Links;
import muscleman.render.editor.model.Review;
import muscleman.render.editor.model.Things;
import muscleman.render.editor.ui.Box;
import muscleman.render.editor.ui.Dialog;
import muscleman.render.editor.ui.Shades;
import muscleman.render.editor.ui.Ui;
import muscleman.render.input.Keys;
import muscleman.render.input.Stroke;
import muscleman.render.text.Style;
import org.jspecify.annotations.Nullable;

/** A pack's rooms as cards, with an arrow for each way by stairs. Choosing a card opens its room. */
final class RoomGraph implements Dialog {
    private static final int LOOSE_ACROSS = 8;
    private static final int LEAST_WIDTH = 112;
    private static final int LEAST_HEIGHT = 68;
    private static final int HEAD = 8;

    private final PackDraft pack;
    private final String heading;
    private final IntConsumer open;
    private final Runnable add;
    private final List<List<Integer>> ways = new ArrayList<>();
    private final Map<Integer, GridPos> places = new HashMap<>();
    private final Map<Integer, Integer> faults = new HashMap<>();
    private int columns = 1;
    private int rows;
    private int selected;
    private int firstColumn;
    private int firstRow;
    private boolean following = true;

    RoomGraph(Desk desk, String heading, IntConsumer open, Runnable add) {
        this.pack = desk.pack();
        this.heading = heading;
        this.open = open;
        this.add = add;
        this.selected = desk.document.index();
        for (LevelDraft room : pack.levels()) {
            ways.add(Links.neighboursOf(room).stream()
                    .map(pack::indexOf)
                    .filter(index -> index >= 0)
                    .toList());
        }
        Deque<Integer> roots = new ArrayDeque<>(List.of(Math.max(0, pack.indexOf(pack.start()))));
        for (int room = 0; room < ways.size(); room++) {
            while (!roots.isEmpty()) {
                layOutTree(roots.remove(), roots);
            }
            if (!ways.get(room).isEmpty()) {
                layOutTree(room, roots);
            }
        }
        // Rooms with no stairs, as in a collection, follow in rows.
        int next = ways.stream().allMatch(List::isEmpty) ? 1 : rows * LOOSE_ACROSS;
        for (int room = 0; room < ways.size(); room++) {
            if (!places.containsKey(room)) {
                put(room, next % LOOSE_ACROSS, next / LOOSE_ACROSS);
                next++;
            }
        }
    }

    /** Follows stairs along a row for as long as they stay in one region. A fork or another region starts a new row. */
    private void layOutTree(int root, Deque<Integer> roots) {
        if (places.containsKey(root)) {
            return;
        }
        put(root, 0, rows);
        SortedSet<Integer> others = new TreeSet<>();
        for (Deque<Integer> path = new ArrayDeque<>(List.of(root)); !path.isEmpty(); ) {
            int room = path.element();

            List<Integer> unplaced = ways.get(room).stream()
                    .filter(next -> !places.containsKey(next))
                    .sorted()
                    .toList();
            int next = unplaced.stream()
                    .filter(each -> regionOf(each) == regionOf(room))
                    .findFirst()
                    .orElse(-1);
            if (next < 0) {
                path.pop();
                others.addAll(unplaced);
                continue;
            }
            GridPos beside = placeOf(room).plus(GridDir.RIGHT);
            put(next, beside.x(), places.containsValue(beside) ? rows : beside.y());
            path.push(next);
        }
        roots.addAll(others);
    }

    private void put(int room, int column, int row) {
        places.put(room, new GridPos(column, row));
        columns = Math.max(columns, column + 1);
        rows = Math.max(rows, row + 1);
    }

    @Override
    public void stroke(Stroke stroke, Runnable close) {
        GridDir way = Editor.directionOf(stroke);
        if (way != null) {
            GridPos from = placeOf(selected);
            IntUnaryOperator ahead = room ->
                    (placeOf(room).x() - from.x()) * way.dx() + (placeOf(room).y() - from.y()) * way.dy();
            IntUnaryOperator aside = room -> Math.abs(
                    (placeOf(room).x() - from.x()) * way.dy() + (placeOf(room).y() - from.y()) * way.dx());
            selected = places.keySet().stream()
                    .filter(room -> ahead.applyAsInt(room) > 0)
                    .min(Comparator.comparingInt(room -> ahead.applyAsInt(room) + 3 * aside.applyAsInt(room)))
                    .orElse(selected);
            following = true;
        } else if (!stroke.repeat() && (Dialog.isEnter(stroke) || stroke.code() == Keys.SPACE)) {
            close.run();
            open.accept(selected);
        } else if (stroke.equals(Stroke.of('N'))) {
            close.run();
            add.run();
        }
    }

    @Override
    public void scroll(int by) {
        firstRow += by;
        following = false;
    }

    @Override
    public void draw(Ui ui, Runnable close) {
        Box frame = ui.frame();
        Box room = ui.card(
                heading,
                Math.min(frame.width() - 70, Math.max(640, columns * 190)),
                Math.min(frame.height() - 104, rows * 140 + 44),
                close);
        Box field = new Box(room.x(), room.y(), room.width(), room.height() - 44);
        int across = Math.min(columns, (int) (field.width() / LEAST_WIDTH));
        int down = Math.min(rows, (int) (field.height() / LEAST_HEIGHT));
        GridPos at = placeOf(selected);
        firstColumn = scrolled(firstColumn, at.x(), across, columns);
        firstRow = scrolled(firstRow, at.y(), down, rows);
        Box slot = new Box(field.x(), field.y(), Math.min(190, field.width() / across), field.height() / down);
        for (int from = 0; from < ways.size(); from++) {
            for (int to : ways.get(from)) {
                drawWay(
                        ui,
                        field,
                        slot,
                        from,
                        to,
                        isNear(from, to) || regionOf(from) == regionOf(to) ? Shades.DISABLED : Shades.BUTTON);
            }
        }
        for (int index = 0; index < ways.size(); index++) {
            Box card = cardOf(slot, index);
            if (field.holds(card.centre(), card.middle())) {
                drawCard(ui, index, card, close);
            }
        }
        ways.get(selected).forEach(to -> drawWay(ui, field, slot, selected, to, Shades.ACCENT));
        ui.scrollBar(field, firstRow, down, rows);
        drawFoot(ui, new Box(room.x(), room.bottom() - 32, room.width(), 32), across, close);
    }

    private int scrolled(int first, int wanted, int shown, int all) {
        return Math.max(
                0, Math.min(all - shown, following ? Math.max(wanted - shown + 1, Math.min(wanted, first)) : first));
    }

    private void drawFoot(Ui ui, Box foot, int across, Runnable close) {
        ui.button(
                "Add a room",
                "N",
                new Box(foot.x(), foot.y(), 140, foot.height()),
                Shades.BUTTON,
                () -> stroke(Stroke.of('N'), close));
        LevelDraft room = pack.levels().get(selected);
        String about = room.name().equals(room.id()) ? room.id() : room.name() + " (" + room.id() + ")";
        ui.text(
                Style.NOTE,
                about + ".  Enter or a click opens a room. ★ is the start; red has faults.",
                foot.x() + 156,
                foot.middle(),
                foot.width() - 156 - (across < columns ? 100 : 0),
                Shades.FAINT);
        for (int way = -1; across < columns && way <= 1; way += 2) {
            int by = way * Math.max(1, across / 2);
            ui.button(
                    way < 0 ? "←" : "→",
                    "",
                    new Box(foot.right() - 65 + way * 23, foot.y(), 42, foot.height()),
                    Shades.BUTTON,
                    () -> {
                        firstColumn += by;
                        following = false;
                    });
        }
    }

    private void drawCard(Ui ui, int index, Box card, Runnable close) {
        LevelDraft room = pack.levels().get(index);
        boolean over = ui.target(room.id(), card, () -> {
            close.run();
            open.accept(index);
        });
        boolean faulty = faults.computeIfAbsent(
                        index, key -> Review.of(pack, key).faults().size())
                > 0;
        ui.plate(card.inset(-2), index == selected ? Shades.ACCENT : over ? Shades.TEXT : Shades.LINE);
        ui.fill(card, faulty ? Shades.CHOSEN : Palette.PEWTER);
        ui.centred(
                Style.TAG,
                (room.id().equals(pack.start()) ? "★ " : "") + room.id(),
                new Box(card.x() + 2, card.bottom() - 17, card.width() - 4, 16),
                Shades.TEXT);
        Grid grid = room.grid();
        Box picture = new Box(card.x(), card.y(), card.width(), card.height() - 16).inset(3);
        int stride = 1 + Math.max(grid.width() / 32, grid.height() / 24);
        double cell = Math.min(picture.width() / grid.width(), picture.height() / grid.height());
        for (int y = 0; y < grid.height(); y += stride) {
            List<Cell> row = grid.rows().get(y);
            IntSummaryStatistics used = IntStream.range(0, row.size())
                    .filter(x -> !row.get(x).specs().isEmpty())
                    .summaryStatistics();
            for (int x = used.getMin(); x <= used.getMax(); x += stride) {
                ui.fill(
                        picture.centre() + (x - grid.width() / 2.0) * cell,
                        picture.middle() + (y - grid.height() / 2.0) * cell,
                        Math.min(stride, grid.width() - x) * cell,
                        Math.min(stride, grid.height() - y) * cell,
                        colorOf(Things.top(grid.at(x, y))));
            }
        }
    }

    private static int colorOf(@Nullable EntitySpec spec) {
        return spec == null
                ? Palette.SAND
                : switch (spec.recipe()) {
                    case WALL_STRONG, SECRET_DOOR -> Palette.INK;
                    case WATER -> Palette.SKY;
                    case PLAYER -> Palette.RED;
                    case STAIRS, EXIT -> Palette.PURPLE;
                    case SPAWN -> Palette.SAND;
                    case PLATE, GATE -> Palette.JADE;
                    default -> Palette.WOOD;
                };
    }

    /** Draws an arrow in dots. One between rooms that are not side by side bows, to keep off those between them. */
    private void drawWay(Ui ui, Box field, Box slot, int fromRoom, int toRoom, int color) {
        Box from = cardOf(slot, fromRoom).inset(-3);
        Box to = cardOf(slot, toRoom).inset(-3);
        double dx = from.centre() - to.centre();
        double dy = from.middle() - to.middle();
        double bow = isNear(fromRoom, toRoom) ? 0 : 2.4 * slot.height();
        double straight = Math.hypot(dx, dy);
        double length = straight == 0 ? 0 : straight + bow;
        double head = 0;
        for (double back = 0; back < length; back += head < HEAD ? 1 : 2) {
            double part = back / length;
            double x = to.centre() + dx * part - (dx == 0 ? bow * part * (1 - part) * 2 : 0);
            double y = to.middle() + dy * part + (dy == 0 ? bow * part * (1 - part) : 0);
            if (!to.holds(x, y) && !from.holds(x, y)) {
                double wing = head < HEAD ? head++ * 0.6 : 0;
                for (double side = -wing; side <= wing && field.inset(-6).holds(x, y); side++) {
                    ui.fill(x - dy / straight * side - 1, y + dx / straight * side - 1, 2, 2, color);
                }
            }
        }
    }

    private Region regionOf(int room) {
        return pack.levels().get(room).region();
    }

    private boolean isNear(int one, int other) {
        return Math.abs(placeOf(one).x() - placeOf(other).x()) <= 1
                && Math.abs(placeOf(one).y() - placeOf(other).y()) <= 1;
    }

    private Box cardOf(Box slot, int room) {
        GridPos at = placeOf(room);
        return new Box(
                slot.x() + (at.x() - firstColumn) * slot.width() + slot.width() * 0.14,
                slot.y() + (at.y() - firstRow) * slot.height() + slot.height() * 0.11,
                slot.width() * 0.72,
                slot.height() * 0.78);
    }

    private GridPos placeOf(int room) {
        return requireNonNull(places.get(room));
    }
}
