package muscleman.render.screen;

import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import muscleman.render.save.Keeper;
import muscleman.render.text.Paragraph;
import muscleman.render.text.Style;
import org.jspecify.annotations.Nullable;

/** What the player must know about their saves and settings, over whatever screen is on show. It takes no keys. */
final class SaveNotices {
    private static final long STAY = TimeUnit.SECONDS.toNanos(10);
    private static final int ACROSS = 220;
    private static final int PADDING = 3;

    private final Progress progress;
    private final Deque<String> others;
    private @Nullable String notice;
    private long until;
    private String text = "";
    private Paragraph paragraph = new Paragraph(Style.SMALL, "");
    private @Nullable String failure;

    /** Shows the keeper's notices, and any that are put in a queue. */
    SaveNotices(Progress progress, Deque<String> others) {
        this.others = others;
        this.progress = progress;
    }

    /** Returns what is on show, or an empty string. */
    String text() {
        return text;
    }

    /** Each notice has its turn, and a failure stays for as long as it lasts. */
    void update(long now) {
        Keeper keeper = progress.keeper();

        String before = notice;
        String failing = keeper == null ? null : keeper.failure();
        if (notice == null || now - until >= 0) {
            notice = keeper == null || !others.isEmpty() ? others.poll() : keeper.nextNotice();
            until = now + STAY;
        }
        if (!Objects.equals(notice, before) || !Objects.equals(failing, failure)) {
            failure = failing;
            String retrying = failure == null ? "" : failure + " The game will keep trying.";
            text = (Objects.requireNonNullElse(notice, "") + "\n" + retrying).strip();
            paragraph = new Paragraph(Style.SMALL, text);
        }
    }

    void draw(Poster poster) {
        if (text.isEmpty()) {
            return;
        }
        List<String> lines = paragraph.lines(poster.lettering, poster.dots(ACROSS));
        int lineHeight = poster.lettering.lineHeight(Style.SMALL);
        int widest = 0;
        for (int i = 0; i < lines.size(); i++) {
            widest = Math.max(widest, poster.lettering.width(Style.SMALL, lines.get(i)));
        }
        int width = widest + poster.dots(4 * PADDING);
        int x = (poster.width() - width) / 2;
        int y = poster.dots(Hud.HEIGHT + 1);
        int height = lines.size() * lineHeight + poster.dots(2 * PADDING);
        boolean calm = failure == null;
        poster.plaque(x, y, width, height, calm ? Inks.BLUE : Inks.RED, calm ? Inks.DARK_BLUE : Inks.DARK_RED);
        for (int i = 0; i < lines.size(); i++) {
            int middle = y + poster.dots(PADDING - 0.25) + i * lineHeight + lineHeight / 2;
            poster.text(Style.SMALL, lines.get(i), x + poster.dots(2 * PADDING), middle, Inks.PAPER);
        }
    }
}
