package muscleman.render.screen;

import java.util.Objects;
import muscleman.render.failure.Casualty;
import muscleman.render.failure.Tape;
import muscleman.render.save.Keeper;

/** A game, as the report of a failure sees it. */
record GameAtRisk(Stage stage) implements Casualty {
    @Override
    public String save() {
        Keeper keeper = stage.own.progress().keeper();
        if (keeper == null) {
            return "";
        }
        keeper.flush();
        return Objects.requireNonNullElse(keeper.failure(), "Your game is saved.");
    }

    @Override
    public Tape tape() {
        return stage.progress.session().tape();
    }

    @Override
    public void tell(String notice) {
        stage.notices.add(notice);
    }

    @Override
    public void end(Error failure) {
        stage.fatal = failure;
    }
}
