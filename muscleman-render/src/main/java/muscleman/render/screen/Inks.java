package muscleman.render.screen;

import muscleman.render.art.Palette;

/** The palette's colours, by what they do in menus. */
final class Inks {
    static final int LINE = Palette.INK;
    static final int PAPER = Palette.CREAM;
    static final int PAPER_SHADE = Palette.STRAW;
    static final int KEY = Palette.WHITE;
    static final int FADED = Palette.UMBER;
    static final int DISABLED = Palette.DRIFTWOOD;
    static final int RED = Palette.CRIMSON;
    static final int DARK_RED = Palette.WINE;
    static final int BLUE = Palette.COBALT;
    static final int DARK_BLUE = Palette.NAVY;
    static final int GOLD = Palette.YELLOW;
    static final int SAWDUST = Palette.WHEAT;
    static final int SAWDUST_SHADE = Palette.STRAW;
    static final int SHADOW = Palette.SHADOW;
    static final int BAR = Palette.withAlpha(Palette.INK, 0.85);
    static final int VEIL = Palette.withAlpha(Palette.INK, 0.6);

    private Inks() {}
}
