package muscleman.render.screen;

import java.util.List;
import muscleman.core.level.LevelDescriptor;
import muscleman.render.art.Art;
import muscleman.render.board.Board;
import muscleman.render.input.Action;
import muscleman.render.input.Bindings;
import muscleman.render.input.HeldControls;
import muscleman.render.port.Host;
import muscleman.render.sound.Soundtrack;

/** What every screen works with. */
final class Stage {
    final Host host;
    final Art art;
    final Board board;
    final Soundtrack sound;
    final Progress progress;
    final Bindings bindings = Bindings.standard();
    final HeldControls held = new HeldControls();
    final Screens screens = new Screens(held);

    Stage(Host host, Art art, Soundtrack sound, Progress progress) {
        this.host = host;
        this.art = art;
        this.board = new Board(art);
        this.sound = sound;
        this.progress = progress;
    }

    void showTitle(long now) {
        screens.replaceAll(new TitleScreen(this), now);
    }

    /** Goes to the world as it stands. */
    void play(long now) {
        screens.replaceAll(new PlayScreen(this, now), now);
    }

    /** Starts a level afresh and goes to it. */
    void begin(LevelDescriptor level, long now) {
        progress.begin(level);
        play(now);
    }

    /** Returns what the player sees on each of an action's controls, the main one first. */
    List<String> keysOf(Action action) {
        return bindings.controlsOf(action).stream()
                .map(control -> control.label(host))
                .distinct()
                .toList();
    }

    /** Returns what the player sees on an action's main control, or an empty string if it has none. */
    String keyOf(Action action) {
        return keysOf(action).stream().findFirst().orElse("");
    }
}
