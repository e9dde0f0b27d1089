package muscleman.render.art;

/** The colours that tell one group of plates, with its gates and machines, from another. */
public enum GroupColor {
    TEAL(Palette.MINT, Palette.JADE),
    PINK(Palette.PINK, Palette.ROSE),
    YELLOW(Palette.YELLOW, Palette.GOLD),
    BLUE(Palette.SKY, Palette.BLUE),
    PURPLE(Palette.LILAC, Palette.PURPLE),
    ORANGE(Palette.ORANGE, Palette.RUST),
    GREEN(Palette.LIME, Palette.GREEN),
    RED(Palette.RED, Palette.CRIMSON);

    private final int light;
    private final int dark;

    GroupColor(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** Returns the shade of a lamp that is on. */
    public int light() {
        return light;
    }

    /** Returns the shade of a lamp that is off. */
    public int dark() {
        return dark;
    }
}
