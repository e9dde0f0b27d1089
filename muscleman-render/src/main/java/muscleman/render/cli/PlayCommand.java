package muscleman.render.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import muscleman.core.level.PackDescriptor;
import muscleman.render.art.Art;
import muscleman.render.lwjgl.FirstThread;
import muscleman.render.lwjgl.OpenAlSpeaker;
import muscleman.render.lwjgl.StbTypeface;
import muscleman.render.lwjgl.Window;
import muscleman.render.lwjgl.WindowException;
import muscleman.render.port.Atlas;
import muscleman.render.save.Keeper;
import muscleman.render.screen.Game;
import muscleman.render.screen.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Play the campaign, or go straight into PATH.")
final class PlayCommand implements Callable<Integer> {
    @Mixin
    private LevelArguments level = new LevelArguments();

    @Mixin
    private SaveOptions saves = new SaveOptions();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (FirstThread.isMissing()) {
            return FirstThread.restart(
                    Main.class,
                    requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
        }
        PackDescriptor pack = level.load();
        Keeper keeper = saves.keeper(pack, level.path());
        Atlas atlas = new Atlas();
        try (OpenAlSpeaker speaker = OpenAlSpeaker.open();
                Window window = Window.open(atlas)) {
            Game game = new Game(window, new Art(atlas), StbTypeface.inter(atlas), speaker, new Progress(pack, keeper));
            if (level.path() == null && level.levelId() == null) {
                game.showTitle(System.nanoTime());
            } else {
                game.play(System.nanoTime());
            }
            window.run(game);
            return 0;
        } catch (WindowException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        } finally {
            keeper.close();
        }
    }
}
