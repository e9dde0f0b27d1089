package muscleman.render.editor;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.draft.Cell;
import muscleman.core.draft.LevelDraft;
import muscleman.core.draft.PackDraft;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import muscleman.core.text.Words;
import muscleman.render.art.Palette;
import muscleman.render.editor.model.Aim;
import muscleman.render.editor.model.Edits;
import muscleman.render.editor.model.Flaw;
import muscleman.render.editor.model.Judge;
import muscleman.render.editor.model.Review;
import muscleman.render.editor.model.Spots;
import muscleman.render.editor.model.Things;
import muscleman.render.editor.ui.Box;
import muscleman.render.editor.ui.Shades;
import muscleman.render.editor.ui.Ui;
import muscleman.render.text.Style;
import muscleman.sim.Solution;
import org.jspecify.annotations.Nullable;

/** The room's faults or, with none, what the solver says of it; and the ways to play it. */
final class Verdict {
    private static final int MOST_FAULTS = 3;
    private static final int MOST_LINES = 4;
    private static final int HEAD = 42;

    /** A room of more cells than this is not checked until a drag is over. */
    private static final int QUICK_CELLS = 10_000;

    private final Desk desk;
    private final Judge judge;
    private final Map<String, String> chosenAims = new HashMap<>();
    private @Nullable PackDraft reviewed;
    private int reviewedRoom;
    private Review review = new Review(null, List.of(), false);
    private List<Aim> aims = List.of();

    Verdict(Desk desk, Executor background) {
        this.desk = desk;
        this.judge = new Judge(background);
    }

    /** Catches up with the room. */
    void update(boolean dragging) {
        boolean same = desk.pack().equals(reviewed) && desk.document.index() == reviewedRoom;
        if (!same && !(dragging && desk.grid().width() * desk.grid().height() > QUICK_CELLS)) {
            reviewed = desk.pack();
            reviewedRoom = desk.document.index();
            review = Review.of(reviewed, reviewedRoom);
            aims = Aim.of(desk.room());
            ask();
        }
        judge.update(desk.now);
    }

    /** Lets the solver's thread go, until the next update. */
    void rest() {
        judge.rest();
        reviewed = null;
    }

    List<Flaw> faults() {
        return review.faults();
    }

    List<Aim> aims() {
        return aims;
    }

    Aim aim() {
        String chosen = chosenAims.get(desk.room().id());
        return aims.stream()
                .filter(aim -> aim.label().equals(chosen))
                .findFirst()
                .orElse(aims.get(0));
    }

    void setAim(Aim aim) {
        chosenAims.put(desk.room().id(), aim.label());
        ask();
    }

    /** Returns the room, or null after saying that its faults stand in the way of something. */
    @Nullable
    LevelDescriptor levelOrRefuse(String what) {
        update(false);
        if (review.level() == null) {
            showNextFault();
            desk.say("The room cannot be " + what + " until its faults are mended.");
        }
        return review.level();
    }

    void play() {
        LevelDescriptor level = levelOrRefuse("played");
        if (level != null) {
            desk.lender.trial(PackDescriptor.alone(level, desk.pack().seed()), List.of(), desk.now);
        }
    }

    /** Plays from the cursor, in the whole pack if there is one. */
    void playFromCursor() {
        Cell cell = desk.grid().at(desk.cursor);
        if (cell.specs().stream()
                .anyMatch(spec -> spec.has(Component.STATIC)
                        || (spec.has(Component.BLOCKS_PUSH) && !spec.has(Component.PLAYER)))) {
            desk.say("Put the cursor on a cell that can be stood in.");
            return;
        }
        LevelDraft room =
                Edits.paint(desk.room(), desk.brushOf(EntityRecipe.PLAYER), new Spots(desk.grid()).add(desk.cursor));
        play(desk.pack().withLevel(desk.document.index(), room).withStart(room.id()));
    }

    void play(PackDraft pack) {
        try {
            desk.lender.trial(pack.build(), List.of(), desk.now);
        } catch (LevelException e) {
            desk.refuse("This cannot be played yet", e);
        }
    }

    void watch() {
        LevelDescriptor level = levelOrRefuse("played");
        if (level != null && !answer().isEmpty()) {
            desk.lender.trial(PackDescriptor.alone(level, desk.pack().seed()), answer(), desk.now);
        } else if (level != null) {
            desk.say("The solver has no answer to show.");
        }
    }

    /** Goes to the first faulty cell after the cursor, in reading order and round again. */
    void showNextFault() {
        Comparator<GridPos> order = Comparator.comparingInt(GridPos::y).thenComparingInt(GridPos::x);
        List<GridPos> cells = faults().stream()
                .flatMap(fault -> Stream.ofNullable(fault.cell()))
                .sorted(order)
                .toList();
        Stream.concat(cells.stream().filter(cell -> order.compare(cell, desk.cursor) > 0), cells.stream())
                .findFirst()
                .ifPresent(desk::inspect);
    }

    String headline() {
        Solution solution = judge.solution();
        if (!faults().isEmpty()) {
            return Words.count(faults().size(), "fault");
        }
        return solution == null
                ? "Solving…"
                : switch (solution.status()) {
                    case SOLVED -> "Solved in " + Words.count(answer().size(), "input");
                    case UNSOLVABLE -> "Cannot be solved";
                    case GAVE_UP -> "Too hard to tell";
                };
    }

    /** Draws at the foot of a panel, and returns the height that it took. */
    double draw(Ui ui, Box panel) {
        double room = panel.width() - 28;
        List<Flaw> shown = faults().stream()
                .sorted(Comparator.comparing(fault -> !desk.cursor.equals(fault.cell())))
                .limit(MOST_FAULTS)
                .toList();
        List<List<String>> texts = (shown.isEmpty()
                        ? Stream.of(detail())
                        : shown.stream().map(Verdict::sentence))
                .map(text -> ui.lines(text, room).stream().limit(MOST_LINES).toList())
                .toList();
        double height = HEAD
                + 46
                + texts.stream()
                        .mapToDouble(lines -> Math.max(2, lines.size()) * Ui.LINE + 8)
                        .sum();
        Box card = new Box(panel.x(), panel.bottom() - height, panel.width(), height);
        Solution solution = judge.solution();
        boolean bad = !shown.isEmpty() || (solution != null && solution.status() == Solution.Status.UNSOLVABLE);
        boolean good = !bad && !answer().isEmpty();
        ui.fill(card, bad ? Palette.BARK : good ? Palette.PINE : Palette.NAVY);
        int ink = bad ? Shades.BAD : good ? Shades.GOOD : Palette.ICE;
        ui.fill(card.x(), card.y(), card.width(), 3, ink);
        ui.text(Style.LABEL, headline().toUpperCase(Locale.ROOT), card.x() + 14, card.y() + 23, room, ink);
        double y = card.y() + HEAD;
        for (int i = 0; i < texts.size(); i++) {
            Box row = new Box(
                    card.x(), y - 4, card.width(), Math.max(2, texts.get(i).size()) * Ui.LINE + 8);
            GridPos cell = shown.isEmpty() ? null : shown.get(i).cell();
            if (cell != null && ui.target("Fault " + (i + 1), row, () -> desk.inspect(cell))) {
                ui.fill(row, Palette.WINE);
            }
            ui.paragraph(texts.get(i), card.x() + 14, y, room, Shades.TEXT);
            y += row.height();
        }
        Box button = new Box(card.x() + 14, y + 2, room, 32);
        if (shown.isEmpty()) {
            ui.button(
                    "Watch the answer", "F6", button, good ? Palette.FOREST : Shades.PANEL, good ? this::watch : null);
        } else {
            ui.button("Next fault", "F8", button, Palette.WINE, this::showNextFault);
        }
        return height;
    }

    static String sentence(Flaw fault) {
        return (fault.cell() == null ? "" : fault.cell() + "  ")
                + Things.name(fault.cause())
                + (fault.cause().endsWith("?") ? "" : ".");
    }

    private String detail() {
        Solution solution = judge.solution();
        String aim = aims.size() > 1 ? "\nAim: " + aim().label() + "." : "";
        if (solution == null) {
            return Words.count(judge.states(), "position") + " so far." + aim;
        }
        return switch (solution.status()) {
            case SOLVED ->
                (solution.isOptimal() ? "There is no shorter answer." : "There may be a shorter answer.") + aim;
            case UNSOLVABLE ->
                review.hasWayOut()
                        ? "No inputs lead out of this room." + aim
                        : "There is no way out yet. Add an exit or stairs.";
            case GAVE_UP -> "The solver gave up after " + Words.count(solution.states(), "position") + "." + aim;
        };
    }

    private List<Input> answer() {
        Solution solution = judge.solution();
        return solution == null ? List.of() : solution.inputs();
    }

    private void ask() {
        if (review.level() == null) {
            judge.rest();
        } else {
            judge.ask(PackDescriptor.alone(review.level(), desk.pack().seed()), aim(), desk.now);
        }
    }
}
