package muscleman.render.screen;

import java.util.List;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.LevelException;
import muscleman.render.input.Stroke;
import muscleman.render.sound.Cue;

/** Plays the share code or level that is on the clipboard, when it is pasted at the title. */
final class Pasting {
    private Pasting() {}

    /** Returns true if the stroke was a paste. */
    static boolean stroke(Stage stage, Stroke stroke, long now) {
        boolean pastes = stage.screens.top() instanceof TitleScreen
                && stroke.asPrinted(stage.host).equals(Stroke.command('V'));
        if (pastes) {
            play(stage, stage.host.clipboard(), now);
        }
        return pastes;
    }

    private static void play(Stage stage, String text, long now) {
        if (text.isBlank()) {
            stage.news.refuse(
                    "The clipboard holds no text. Copy a share code or a Sokoban board, and paste again.",
                    List.of(),
                    now);
            return;
        }
        try {
            stage.visit(LevelFiles.parse(text, "The clipboard"), now);
        } catch (LevelException e) {
            stage.sound.cue(Cue.REFUSE, now);
            stage.news.refuse("What was pasted is not a share code or a level that can be played.", e.faults(), now);
        }
    }
}
