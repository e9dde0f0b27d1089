package muscleman.render.screen;

import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import muscleman.render.poster.Banner;
import muscleman.render.poster.Poster;
import muscleman.render.save.Keeper;
import org.jspecify.annotations.Nullable;

/** What the player must know about their saves and settings, over whatever screen is on show. It takes no keys. */
final class SaveNotices {
    private static final long STAY = TimeUnit.SECONDS.toNanos(10);

    private final OwnGame own;
    private final Banner banner = new Banner();
    private final Deque<String> others;
    private @Nullable String notice;
    private long until;
    private @Nullable String failure;

    /** Shows the keeper's notices, and any that are put in a queue. */
    SaveNotices(OwnGame own, Deque<String> others) {
        this.others = others;
        this.own = own;
    }

    /** Returns what is on show, or an empty string. */
    String text() {
        return banner.text();
    }

    /** Each notice has its turn, and a failure stays for as long as it lasts. */
    void update(long now) {
        Keeper keeper = own.progress().keeper();
        String before = notice;
        String failing = keeper == null ? null : keeper.failure();
        if (notice == null || now - until >= 0) {
            notice = keeper == null || !others.isEmpty() ? others.poll() : keeper.nextNotice();
            until = now + STAY;
        }
        if (!Objects.equals(notice, before) || !Objects.equals(failing, failure)) {
            failure = failing;
            String retrying = failure == null ? "" : failure + " The game will keep trying.";
            banner.show((Objects.requireNonNullElse(notice, "") + "\n" + retrying).strip(), failure == null);
        }
    }

    void draw(Poster poster) {
        banner.draw(poster, poster.dots(Hud.HEIGHT + 1), false);
    }
}
