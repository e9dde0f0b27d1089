package muscleman.render.screen;

import java.util.List;
import java.util.concurrent.TimeUnit;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.event.BlockReason;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.render.board.Board;
import muscleman.render.input.Action;
import muscleman.render.port.Canvas;
import muscleman.render.sound.Cue;
import muscleman.render.text.Style;
import muscleman.sim.WorldView;
import org.jspecify.annotations.Nullable;

/** The world itself. Every action reaches it at once, cutting short whatever was still being shown. */
final class PlayScreen implements Screen {
    /** How long a won level stays in view. */
    private static final long APPLAUSE = TimeUnit.MILLISECONDS.toNanos(1100);

    private final Stage stage;
    private final Session session;
    private final Board board;
    private final Hud hud;
    private final Veil veil = new Veil();
    private Prompts prompts;
    private @Nullable TextBox textBox;

    /** Whether the text box is at the top, or null until it is first drawn. */
    private @Nullable Boolean textAtTop;

    private boolean leaving;
    private long leaveAt;

    PlayScreen(Stage stage, long now) {
        this.stage = stage;
        this.session = stage.progress.session();
        this.board = stage.board;
        this.hud = new Hud(stage);
        this.prompts = new Prompts(stage);
        board.reset(session.view(), now);
    }

    @Override
    public String title() {
        return hud.name();
    }

    @Override
    public void shown(long now) {
        prompts = new Prompts(stage);
        refresh();
    }

    @Override
    public void act(Action action, long now) {
        Input input = action.input();
        if (action == Action.MENU) {
            stage.sound.cue(Cue.MENU_CHOOSE, now);
            stage.screens.push(new PauseScreen(stage, this), now);
        } else if (input == null) {
            textBox = null;
        } else if (session.allows(input)) {
            step(input, now);
        } else {
            textBox = null;
            stage.sound.cue(Cue.REFUSE, now);
        }
    }

    @Override
    public boolean takesRepeat(Action action, long now) {
        Input input = action.input();
        return input != null && session.allows(input) && (!input.isTick() || board.isSettled(now));
    }

    @Override
    public void click(int x, int y, long now) {
        textBox = null;
    }

    private void step(Input input, long now) {
        board.hurry(now);
        stage.sound.hurry(now);
        boolean wasFinished = session.view().finished();
        EventBatch events = session.step(input);
        WorldView view = session.view();
        if (input.isTick()) {
            board.play(view, events, now);
            stage.sound.play(view, events, board::delayOf, now);
        } else {
            board.reset(view, now);
            stage.sound.cue(input == Input.UNDO ? Cue.UNDO : input == Input.REDO ? Cue.REDO : Cue.RESTART, now);
        }
        showText(events, view);
        if (view.finished() != wasFinished) {
            leaving = view.finished();
            leaveAt = now + APPLAUSE;
            if (leaving) {
                stage.progress.recordFinish();
            }
        }
        // A key that is still down must not walk on into a new room, past the finish, or through a text's pages.
        if (input.isTick() && (textBox != null || leaving || events.contains(EventType.LEVEL_TRANSITION))) {
            stage.held.clear();
        }
        refresh();
    }

    private void showText(EventBatch events, WorldView view) {
        TextBox before = textBox;
        textBox = null;
        for (Event event : events) {
            if (event instanceof Event.Read read
                    && before != null
                    && before.text().equals(read.text())) {
                textBox = before;
                before.turnPage();
            } else if (event instanceof Event.Read read) {
                say(read.text(), view.spec(read.entity()));
            } else if (event instanceof Event.TransitionBlocked blocked) {
                say(
                        blocked.reason() == BlockReason.NO_CARRYING
                                ? "Nothing may be carried on these stairs. Put it down first."
                                : "There is no room at the far end of these stairs.",
                        view.spec(view.player()));
            }
        }
    }

    private void say(String text, EntitySpec speaker) {
        textBox = new TextBox(text, stage.art.icon(speaker));
        textAtTop = null;
    }

    private void refresh() {
        hud.refresh();
        stage.sound.setRegion(session.view().level().region());
    }

    @Override
    public void update(long now) {
        if (leaving && now - leaveAt >= 0) {
            leaving = false;
            leave(now);
        }
    }

    private void leave(long now) {
        Progress progress = stage.progress;
        List<LevelDescriptor> levels = progress.pack().levels();
        if (!progress.pack().isCollection() || progress.justCompleted()) {
            stage.screens.push(new EndingScreen(stage, this), now);
        } else if (progress.levelIndex() + 1 < levels.size()) {
            stage.begin(levels.get(progress.levelIndex() + 1), now);
        } else {
            stage.screens.push(new LevelListScreen(stage), now);
        }
    }

    @Override
    public boolean drawScene(Canvas canvas, boolean covered, long now) {
        int dot = Poster.dotOf(canvas);
        board.setInsets(Hud.HEIGHT * dot, Prompts.HEIGHT * dot);
        board.draw(veil.over(canvas), session.view(), now);
        if (covered) {
            veil.lower();
        }
        return true;
    }

    @Override
    public void draw(Poster poster, long now) {
        hud.draw(poster);
        prompts.draw(poster);
        if (textBox != null) {
            int low = poster.height() - poster.dots(Prompts.HEIGHT + 3) - textBox.height(poster);
            if (textAtTop == null) {
                textAtTop = isPlayerBelow(poster, low);
            }
            textBox.draw(poster, textAtTop ? poster.dots(Hud.HEIGHT + 3) : low);
        }
        if (leaving && stage.progress.pack().isCollection()) {
            int centre = poster.width() / 2;
            poster.ribbon(Style.HEADING, "★ BRAVO! ★", centre, poster.dots(32), centre, Inks.BLUE, Inks.DARK_BLUE);
        }
    }

    /** Tells whether a box from some height down would hide the player, or the row that they may be reading. */
    private boolean isPlayerBelow(Poster poster, int y) {
        GridPos cell = board.cellAt(poster.width() / 2, y);
        return cell != null && session.view().position(session.view().player()).y() + 1 >= cell.y();
    }

    @Nullable
    TextBox textBox() {
        return textBox;
    }
}
