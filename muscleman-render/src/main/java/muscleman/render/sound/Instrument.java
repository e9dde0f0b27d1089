package muscleman.render.sound;

import java.util.List;
import java.util.stream.Stream;

/** What a score may play on. A note is a few sine waves, of which the higher die sooner. */
enum Instrument {
    CALLIOPE(0.03, 0, 0.06, 0.006, "1:1 2:.22 3:.3 4:.06 5:.07"),
    TUBA(0.03, 1.2, 0.07, 0, "1:1 2:.8 3:.45 4:.2 5:.08"),
    ACCORDION(0.05, 0, 0.07, 0, "1:.8 1.004:.4 2:.45 2.007:.25 3:.35 4:.16 5:.12 6:.05"),
    FIDDLE(0.07, 0, 0.1, 0.005, "1:1 2:.55 3:.36 4:.25 5:.16 6:.08 7:.05"),
    FLUTE(0.06, 0, 0.1, 0.004, "1:1 2:.25 3:.08"),
    CLARINET(0.05, 0, 0.08, 0.001, "1:1 2:.04 3:.5 5:.2 7:.06"),
    HORN(0.09, 0, 0.16, 0.001, "1:1 2:.6 3:.3 4:.12 5:.04"),
    ORGAN(0.12, 0, 0.3, 0, "1:1 2:.6 3:.2 4:.25 8:.05"),
    STRINGS(0.7, 0, 0.5, 0.002, "1:1 1.003:.4 2:.35 2.996:.15"),
    GUITAR(0, 0.7, 0.2, 0, "1:1 2:.65 3:.4 4:.16 5:.1"),
    HARP(0, 0.9, 0.5, 0, "1:1 2:.35 3:.12"),
    HARPSICHORD(0, 0.9, 0.08, 0, "1:.7 2:.7 3:.55 4:.45 5:.25 6:.25 8:.15 10:.08"),
    BASS(0.01, 0.7, 0.09, 0, "1:1 2:.7 3:.3 4:.12"),
    MARIMBA(0, 0.28, 0.28, 0, "1:1 4:.35 9.2:.06"),
    CELESTA(0, 0.7, 0.5, 0, "1:1 2:.1 4:.2"),
    BELL(0, 1.6, 1.2, 0, "0.5:.3 1:1 2:.45 3.01:.22 4.16:.12"),
    ANVIL(0, 0.16, 0.16, 0, "1:1 2.76:.7 4.07:.4 5.4:.3"),
    DRUM(0, 0.09, 0.09, 0, "1:1 1.59:.6 2.14:.4 2.65:.25");

    /** Seconds to reach full strength. */
    final double attack;

    /** Seconds in which a held note falls to about a third, or 0 if it never does. */
    final double decay;

    /** Seconds in which a note that was let go falls to about a third. */
    final double release;

    /** How far the pitch wavers, as a fraction. */
    final double vibrato;

    /** The waves, each as its multiple of the pitch, a colon, and its strength. */
    private final String waves;

    Instrument(double attack, double decay, double release, double vibrato, String waves) {
        this.attack = attack;
        this.decay = decay;
        this.release = release;
        this.vibrato = vibrato;
        this.waves = waves;
    }

    /** Returns the waves, scaled so that every instrument starts with the same power. */
    List<Wave> waves() {
        List<Wave> written = Stream.of(waves.split(" ", -1))
                .map(wave -> wave.split(":", -1))
                .map(pair -> new Wave(Double.parseDouble(pair[0]), Double.parseDouble(pair[1])))
                .toList();
        double total = Math.sqrt(
                written.stream().mapToDouble(w -> w.strength * w.strength).sum());
        return written.stream()
                .map(w -> new Wave(w.multiple, w.strength / total))
                .toList();
    }

    record Wave(double multiple, double strength) {}
}
