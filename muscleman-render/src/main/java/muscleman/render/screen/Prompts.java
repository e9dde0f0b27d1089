package muscleman.render.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muscleman.core.Component;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.level.LevelDescriptor;
import muscleman.render.board.Board;
import muscleman.render.input.Action;
import muscleman.render.poster.Inks;
import muscleman.render.poster.Poster;
import muscleman.sim.WorldView;
import org.jspecify.annotations.Nullable;

/** The keys that are of use just now, along the bottom of the frame. One that is new is shown by the player too. */
final class Prompts {
    /** The dots that the board leaves free for it. */
    static final int HEIGHT = 11;

    private static final int GAP = 5;
    private static final int PAD = 4;
    private static final int STEPS_TO_LEARN = 12;
    private static final int TIMES_TO_LEARN = 2;
    private static final Action[] STEPS = {Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT};

    private final Stage stage;
    private final List<Prompt> left = new ArrayList<>();
    private final List<Prompt> middle = new ArrayList<>();
    private final List<Prompt> right = new ArrayList<>();
    private @Nullable Prompt lesson;
    private @Nullable LevelDescriptor level;
    private boolean machines;
    private boolean lessonSeen;

    Prompts(Stage stage) {
        this.stage = stage;
    }

    /** Counts what the player has done, so as not to teach it for ever. */
    void note(EventBatch events) {
        for (EventType type : List.of(EventType.MOVED, EventType.GRAB_ATTACHED, EventType.SWUNG, EventType.READ)) {
            if (events.contains(type)) {
                stage.practice.merge(type, 1, Integer::sum);
            }
        }
    }

    /** Reads the world and the bindings, once for each change rather than once a frame. */
    void refresh() {
        Session session = stage.progress.session();
        WorldView view = session.view();
        if (!view.level().equals(level)) {
            level = view.level();
            machines = view.entities(Component.ACTOR).length > 0;
        }
        int visited = view.visited().size();
        left.clear();
        middle.clear();
        right.clear();
        lesson = null;
        add(left, session.allows(Input.UNDO), "Undo", Action.UNDO);
        add(left, session.moves() > 0, "Restart", Action.RESTART);
        add(left, machines, "Wait", Action.WAIT);
        if (!knowsSteps() && session.moves() == 0 && visited == 1) {
            teach(EventType.MOVED, "Step", STEPS);
        } else {
            addForHands(view);
        }
        add(right, true, "Hint", Action.HINT);
        add(right, visited > 1, "Map", Action.MAP);
        add(right, stage.progress.pack().isCollection(), "Levels", Action.MAP);
        add(right, !stage.lending.takesEscape(), "Menu", Action.MENU);
    }

    /** Whatever the player faces at the very start, stepping is the first thing to learn. */
    private boolean knowsSteps() {
        return stage.practice.containsKey(EventType.MOVED);
    }

    private void addForHands(WorldView view) {
        GridPos faced = view.position(view.player()).plus(view.facing(view.player()));
        if (view.carried() != WorldView.NONE) {
            add(middle, true, "Drop", Action.GRAB);
            teach(EventType.SWUNG, "Swing", Action.SWING_LEFT, Action.SWING_RIGHT);
        } else if (view.entityAt(faced.x(), faced.y(), Component.LIFTABLE) != WorldView.NONE) {
            teach(EventType.GRAB_ATTACHED, "Grab", Action.GRAB);
        } else if (view.entityAt(faced.x(), faced.y(), Component.READABLE) != WorldView.NONE) {
            teach(EventType.READ, "Read", Action.GRAB);
        } else if (stage.practice.getOrDefault(EventType.MOVED, 0) < STEPS_TO_LEARN) {
            add(middle, true, "Step", STEPS);
        }
    }

    private void teach(EventType deed, String label, Action... actions) {
        Prompt prompt = new Prompt(stage, label, actions);
        if (prompt.hasKeys()) {
            middle.add(prompt);
            // The bubble has its own, since a prompt is clicked where it was last drawn.
            lesson = stage.practice.getOrDefault(deed, 0) < TIMES_TO_LEARN ? new Prompt(stage, label, actions) : null;
        }
    }

    private void add(List<Prompt> group, boolean useful, String label, Action... actions) {
        Prompt prompt = useful ? new Prompt(stage, label, actions) : null;
        if (prompt != null && prompt.hasKeys()) {
            group.add(prompt);
        }
    }

    List<Prompt> shown() {
        return Stream.of(left, middle, right).flatMap(List::stream).toList();
    }

    @Nullable
    Prompt lesson() {
        return lesson;
    }

    @Nullable
    Action actionAt(int x, int y) {
        return Stream.concat(Stream.ofNullable(lessonSeen ? lesson : null), shown().stream())
                .map(prompt -> prompt.actionAt(x, y))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    void draw(Poster poster) {
        int edge = poster.dots(2);
        int rightX = poster.width() - edge - widthOf(poster, right);
        int middleWidth = widthOf(poster, middle);
        int leftEnd = 2 * edge + widthOf(poster, left);
        int middleX = Math.min(rightX - edge - middleWidth, Math.max(leftEnd, (poster.width() - middleWidth) / 2));
        // With very long names for keys, what the hands can do matters most.
        if (middleX >= leftEnd) {
            drawGroup(poster, left, edge, Inks.PAPER);
        }
        drawGroup(poster, middle, middleX, Inks.GOLD);
        drawGroup(poster, right, rightX, Inks.PAPER);
    }

    void hideLesson() {
        lessonSeen = false;
    }

    /** Draws a new key in a bubble, over the player or, if that would hide what they face, under them. */
    void drawLesson(Poster poster, Board board, WorldView view) {
        lessonSeen = true;
        if (lesson == null) {
            return;
        }
        GridPos at = view.position(view.player());
        int cell = board.cellSize();
        int width = lesson.width(poster) + poster.dots(6);
        int height = poster.dots(12);
        int centre = board.leftOf(at.x()) + cell / 2;
        boolean below = view.facing(view.player()) == GridDir.UP;
        int top = below
                ? board.topOf(at.y()) + cell + poster.dots(3)
                : board.topOf(at.y()) - cell / 2 - height - poster.dots(2);
        int x = Math.max(0, Math.min(poster.width() - width, centre - width / 2));
        poster.plaque(x, top, width, height, Inks.GOLD, Inks.PAPER_SHADE);
        int dot = poster.dots(1);
        for (int i = 0; i < 3; i++) {
            int y = below ? top - (i + 1) * dot : top + height + i * dot;
            poster.fill(centre - (3 - i) * dot, y, 2 * (3 - i) * dot, dot, Inks.LINE);
        }
        lesson.draw(poster, x + poster.dots(2.5), top + height / 2 - poster.dots(0.25), Inks.LINE);
    }

    private static void drawGroup(Poster poster, List<Prompt> group, int x, int ink) {
        if (group.isEmpty()) {
            return;
        }
        int height = poster.dots(HEIGHT);
        int top = poster.height() - height;
        poster.notched(x, top, widthOf(poster, group), height + poster.dots(1), poster.dots(1), Inks.BAR);
        int at = x + poster.dots(PAD);
        for (int i = 0; i < group.size(); i++) {
            at += group.get(i).draw(poster, at, top + height / 2, ink) + poster.dots(GAP);
        }
    }

    private static int widthOf(Poster poster, List<Prompt> group) {
        int width = group.isEmpty() ? 0 : 2 * poster.dots(PAD) - poster.dots(GAP);
        for (int i = 0; i < group.size(); i++) {
            width += group.get(i).width(poster) + poster.dots(GAP);
        }
        return width;
    }
}
