package muscleman.render.screen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.Fault;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import muscleman.render.input.Action;
import muscleman.render.input.Keys;
import muscleman.render.input.MouseButton;
import muscleman.render.input.Stroke;
import muscleman.render.settings.Setting;
import muscleman.render.sound.Cue;
import org.jspecify.annotations.Nullable;

/** What takes the place of the game that was started: a workshop, its trials, and levels from the clipboard. */
public final class Guests implements Workshop.Lender {
    /** How long a won trial stays in view. It is over before the ending would be shown. */
    private static final long APPLAUSE = TimeUnit.MILLISECONDS.toNanos(900);

    private static final long SCRIPT_LEAD = TimeUnit.MILLISECONDS.toNanos(600);
    private static final long SCRIPT_BEAT = TimeUnit.MILLISECONDS.toNanos(180);
    private static final long REFUSAL_STAY = TimeUnit.SECONDS.toNanos(10);
    private static final long NEWS_STAY = TimeUnit.SECONDS.toNanos(3);
    private static final int MOST_FAULTS = 3;

    private final Stage stage;
    private final Banner banner = new Banner();
    private final Deque<Input> script = new ArrayDeque<>();
    private final Queue<LongConsumer> posted = new ConcurrentLinkedQueue<>();
    private volatile Progress own;
    private @Nullable Supplier<Workshop> offered;
    private @Nullable Workshop workshop;
    private boolean inTrial;
    private boolean won;

    /** When a trial's script next moves, or a won trial ends. */
    private long due;

    private @Nullable Long bannerUntil;

    Guests(Stage stage, Progress own) {
        this.stage = stage;
        this.own = own;
    }

    /** Puts the editor in the title's menu. */
    public void offer(Supplier<Workshop> editor) {
        offered = editor;
    }

    /** Lends the window to a workshop. */
    public void open(Workshop opened, long now) {
        workshop = opened;
        showWorkshop(now);
    }

    /** Offers a stroke before its key is pressed. Returns true if it was used, so that the key must not be. */
    public boolean stroke(Stroke stroke, long now) {
        Screen top = stage.screens.top();
        if (top instanceof WorkshopScreen shown) {
            if (stroke.equals(Stroke.of(Keys.F11))) {
                stage.toggle(Setting.FULL_SCREEN);
            }
            shown.workshop().stroke(stroke, now);
            return true;
        }
        if (stroke.repeat()) {
            return false;
        }
        if (inTrial && (stroke.code() == Keys.F5 || (stroke.code() == Keys.ESCAPE && top instanceof PlayScreen))) {
            showWorkshop(now);
            return true;
        }
        script.clear();
        if (top instanceof TitleScreen && stroke.asPrinted(stage.host).equals(Stroke.command('V'))) {
            paste(now);
            return true;
        }
        return false;
    }

    /** Offers a mouse button. Returns true if it was used, so that it is no click. */
    public boolean button(MouseButton button, boolean down, int x, int y, long now) {
        if (stage.screens.top() instanceof WorkshopScreen shown) {
            shown.workshop().point(x, y, now);
            shown.workshop().button(button, down, now);
            return true;
        }
        if (inTrial && down && stage.screens.top() instanceof PlayScreen && banner.covers(x, y)) {
            showWorkshop(now);
            return true;
        }
        return false;
    }

    /** Tells whether the window may close. A workshop with unsaved work comes forward and asks. */
    public boolean mayClose(long now) {
        if (workshop == null || workshop.mayClose(now)) {
            return true;
        }
        showWorkshop(now);
        return false;
    }

    /** Has something done on the game's thread, with the time, once the game that was started has the window. */
    public void post(LongConsumer action) {
        posted.add(action);
    }

    /** Goes over to other progress, at the title if that is where the player is. */
    public void carryOn(Progress progress, long now) {
        own = progress;
        stage.progress = progress;
        if (stage.screens.bottom() instanceof TitleScreen) {
            stage.showTitle(now);
        } else {
            stage.play(now);
        }
    }

    /** Carries on with levels that have changed on the disk. */
    public void reloaded(Progress progress, long now) {
        carryOn(progress, now);
        say("Reloaded, as the file has changed.", true, now + NEWS_STAY);
    }

    /** Says why changed levels cannot be used, until some that can are {@link #reloaded}. */
    public void notReloaded(List<Fault> faults) {
        say(
                "The file has changed, and has faults. Play goes on with the level as it was.\n" + list(faults),
                false,
                null);
    }

    @Override
    public void trial(PackDescriptor pack, List<Input> inputs, long now) {
        visit(pack, now);
        inTrial = true;
        won = false;
        script.addAll(inputs);
        due = now + SCRIPT_LEAD;
        say("F5 or Esc: back to the editor", true, null);
    }

    @Override
    public void leave(long now) {
        workshop = null;
        stage.showTitle(now);
    }

    /** Returns the game that was started, whoever has the window. */
    Progress own() {
        return own;
    }

    /** Returns the title's entry for the editor, or null if none is offered. */
    Menu.@Nullable Item titleItem() {
        Supplier<Workshop> editor = offered;
        return editor == null ? null : Menu.Item.of("Editor", now -> open(editor.get(), now));
    }

    /** Ends any visit. Returns true if that led back to a workshop, in place of the title. */
    boolean goHome(long now) {
        stage.progress = own;
        if (workshop != null) {
            showWorkshop(now);
        }
        return workshop != null;
    }

    String notice() {
        return banner.text();
    }

    void update(long now) {
        while (!posted.isEmpty() && workshop == null && stage.progress.equals(own)) {
            posted.remove().accept(now);
        }
        if (bannerUntil != null && now - bannerUntil >= 0) {
            say("", true, null);
        }
        if (!inTrial || !(stage.screens.top() instanceof PlayScreen play)) {
            return;
        }
        if (won && stage.progress.session().view().finished() && now - due >= 0) {
            showWorkshop(now);
            return;
        }
        if (!script.isEmpty() && now - due >= 0 && stage.board.isSettled(now)) {
            play.act(Action.of(script.remove()), now);
            due = now + SCRIPT_BEAT;
        }
        boolean finished = stage.progress.session().view().finished()
                && stage.progress.pack().isAlone();
        due = finished && !won ? now + APPLAUSE : due;
        won = finished;
    }

    void draw(Poster poster) {
        if (inTrial) {
            banner.drawInCorner(poster);
        } else {
            banner.draw(poster, poster.height() - poster.dots(Prompts.HEIGHT + 2), true);
        }
    }

    private void showWorkshop(long now) {
        inTrial = false;
        script.clear();
        say("", true, null);
        stage.progress = own;
        stage.screens.replaceAll(new WorkshopScreen(requireNonNull(workshop)), now);
    }

    private void paste(long now) {
        String text = stage.host.clipboard();
        if (text.isBlank()) {
            say(
                    "The clipboard holds no text. Copy a share code or a Sokoban board, and paste again.",
                    false,
                    now + REFUSAL_STAY);
            return;
        }
        try {
            visit(LevelFiles.parse(text, "The clipboard"), now);
            say("", true, null);
        } catch (LevelException e) {
            stage.sound.cue(Cue.REFUSE, now);
            say(
                    "What was pasted is not a share code or a level that can be played.\n" + list(e.faults()),
                    false,
                    now + REFUSAL_STAY);
        }
    }

    private void visit(PackDescriptor pack, long now) {
        stage.progress = new Progress(pack, null);
        stage.play(now);
    }

    private void say(String text, boolean calm, @Nullable Long until) {
        banner.show(text, calm);
        bannerUntil = until;
    }

    private static String list(List<Fault> faults) {
        String first = faults.stream().limit(MOST_FAULTS).map(Fault::toString).collect(Collectors.joining("\n"));
        return faults.size() > MOST_FAULTS ? first + "\nAnd " + (faults.size() - MOST_FAULTS) + " more." : first;
    }
}
