package muscleman.render.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import muscleman.core.text.Words;

/** A text that is broken into lines, and broken again only when the room or the size changes. */
public final class Paragraph {
    private final Style style;
    private final String text;
    private final List<String> lines = new ArrayList<>();
    private int room = -1;
    private float scale;

    /** Holds a text, in which a line feed starts a new line. */
    public Paragraph(Style style, String text) {
        this.style = style;
        this.text = Words.canonical(text).strip();
    }

    /** Returns the lines for a width. The list is valid until the next call. */
    public List<String> lines(Lettering lettering, int width) {
        if (width != room || lettering.scale() != scale) {
            room = width;
            scale = lettering.scale();
            lines.clear();
            text.lines().forEach(line -> wrap(lettering, line));
        }
        return lines;
    }

    private void wrap(Lettering lettering, String line) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(line);
        int start = 0;
        do {
            int end = lettering.fitting(style, line, start, room);
            if (end < line.length() && line.charAt(end) != ' ') {
                int lastBreak = breaks.preceding(end + 1);
                // A word that is wider than the room is cut, and every line takes at least one character.
                end = lastBreak > start ? lastBreak : Math.max(end, line.offsetByCodePoints(start, 1));
            }
            lines.add(line.substring(start, end).stripTrailing());
            start = end;
            while (start < line.length() && line.charAt(start) == ' ') {
                start++;
            }
        } while (start < line.length());
    }
}
