package muscleman.render.text;

/** The kinds of text. Sizes are in pixels, in a frame of 1280 by 720. */
public enum Style {
    /** The keys and headings of the editor. */
    TAG(11, true, 0.06f),
    /** The rest of the editor. */
    NOTE(14, false, 0.01f),
    /** Prompts and notes. */
    SMALL(16, false, 0.01f),
    /** The letters on a key, and small capitals. */
    LABEL(15, true, 0.06f),
    /** Sentences. */
    BODY(22, false, 0),
    /** Menu items and names. */
    ITEM(23, true, 0.03f),
    /** The top line of a card. */
    HEADING(30, true, 0.1f);

    final int size;
    final boolean bold;

    /** The extra space after each letter, in ems. */
    final float tracking;

    Style(int size, boolean bold, float tracking) {
        this.size = size;
        this.bold = bold;
        this.tracking = tracking;
    }
}
