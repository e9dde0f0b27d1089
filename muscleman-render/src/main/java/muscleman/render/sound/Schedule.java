package muscleman.render.sound;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import muscleman.core.event.Phase;

/** The sounds of the last tick that are still to be played. Equal sounds in a phase become one. */
final class Schedule {
    /** Takes a sound whose time has come. A pan runs from -1, left, to 1, right. */
    interface Player {
        void start(Sound sound, double pan);
    }

    private static final int MOST_IN_A_PHASE = 4;
    private static final Phase[] PHASES = Phase.values();

    private final Player player;
    private final long[] due = new long[PHASES.length];
    private final boolean[] waiting = new boolean[PHASES.length];
    private final int[][] counts = new int[PHASES.length][Sound.ALL.size()];
    private final double[][] panSums = new double[PHASES.length][Sound.ALL.size()];

    Schedule(Player player) {
        this.player = player;
    }

    void add(Phase phase, Sound sound, double pan) {
        waiting[phase.ordinal()] = true;
        counts[phase.ordinal()][sound.ordinal()]++;
        panSums[phase.ordinal()][sound.ordinal()] += pan;
    }

    /** Sets when each phase that has sounds is to be heard. */
    void time(ToLongFunction<Phase> delayOf, long now) {
        for (int phase = 0; phase < PHASES.length; phase++) {
            if (waiting[phase]) {
                due[phase] = now + delayOf.applyAsLong(PHASES[phase]);
            }
        }
    }

    void playDue(long now) {
        for (int phase = 0; phase < PHASES.length; phase++) {
            if (waiting[phase] && now - due[phase] >= 0) {
                play(phase, true);
            }
        }
    }

    /** Plays what is left at once, except the machines, which the next tick would only repeat. */
    void hurry() {
        for (int phase = 0; phase < PHASES.length; phase++) {
            play(phase, false);
        }
    }

    void clear() {
        for (int phase = 0; phase < PHASES.length; phase++) {
            clear(phase);
        }
    }

    private void play(int phase, boolean machines) {
        int played = 0;
        for (int i = 0; i < Sound.ALL.size() && played < MOST_IN_A_PHASE; i++) {
            Sound sound = Sound.ALL.get(i);
            boolean drowned = sound == Sound.TURN && played > 0;
            if (counts[phase][i] > 0 && !drowned && (machines || !sound.isMachine())) {
                player.start(sound, panSums[phase][i] / counts[phase][i]);
                played++;
            }
        }
        clear(phase);
    }

    private void clear(int phase) {
        waiting[phase] = false;
        Arrays.fill(counts[phase], 0);
        Arrays.fill(panSums[phase], 0);
    }
}
