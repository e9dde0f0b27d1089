package muscleman.render.settings;

/** One thing that the player can set. Its value is a whole number: a percentage, or 0 and 1 for a switch. */
public enum Setting {
    EFFECTS_VOLUME("effectsVolume", "Sound", 100, 0, 100, 10),
    MUSIC_VOLUME("musicVolume", "Music", 100, 0, 100, 10),
    ANIMATION_SPEED("animationSpeed", "Animation speed", 100, 50, 300, 25),
    REDUCED_MOTION("reducedMotion", "Reduced motion", 0, 0, 1, 1),
    FULL_SCREEN("fullScreen", "Full screen", 0, 0, 1, 1);

    /** The name that players see. */
    public final String label;

    public final int least;
    public final int most;
    /** How much one press changes it. */
    public final int step;

    final String field;
    final int standard;

    Setting(String field, String label, int standard, int least, int most, int step) {
        this.field = field;
        this.label = label;
        this.standard = standard;
        this.least = least;
        this.most = most;
        this.step = step;
    }

    /** Tells whether it is only on or off. */
    public boolean isSwitch() {
        return most == 1;
    }
}
