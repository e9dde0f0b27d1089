package muscleman.render.sound;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names of notes and chords. Pitches are MIDI numbers. */
final class Harmony {
    private static final Pattern NOTE = Pattern.compile("([A-G][#b]?)([1-7])");
    private static final Pattern CHORD = Pattern.compile("([A-G][#b]?)(.*)");
    private static final Pattern CHORD_TONES = Pattern.compile("[1-9rf]+");
    private static final int OCTAVE = 12;

    /** Semitones above the root; the third entry is the fifth. */
    private static final Map<String, List<Integer>> KINDS = new TreeMap<>(Map.of(
            "", List.of(0, 4, 7),
            "m", List.of(0, 3, 7),
            "7", List.of(0, 4, 7, 10),
            "m7", List.of(0, 3, 7, 10),
            "maj7", List.of(0, 4, 7, 11),
            "dim", List.of(0, 3, 6),
            "sus", List.of(0, 5, 7)));

    private Harmony() {}

    record Chord(int root, List<Integer> intervals) {
        /** Returns the root for {@code r}, the fifth for {@code f}, or for a digit that note counting up from the lowest. */
        int tone(char symbol, int lowest) {
            if (symbol == 'r' || symbol == 'f') {
                return lowest + Math.floorMod(root + intervals.get(symbol == 'r' ? 0 : 2) - lowest, OCTAVE);
            }
            return IntStream.iterate(lowest, pitch -> pitch + 1)
                    .filter(pitch -> intervals.contains(Math.floorMod(pitch - root, OCTAVE)))
                    .skip(symbol - '1')
                    .findFirst()
                    .orElseThrow();
        }
    }

    static boolean isChordTones(String word) {
        return CHORD_TONES.matcher(word).matches();
    }

    static int note(String word) {
        Matcher note = NOTE.matcher(word);
        if (!note.matches()) {
            throw new IllegalArgumentException("\"" + word + "\" is not a note, such as C4, F#5 or Bb2");
        }
        return OCTAVE * (Integer.parseInt(note.group(2)) + 1) + semitones(note.group(1));
    }

    static Chord chord(String word) {
        Matcher chord = CHORD.matcher(word);
        List<Integer> intervals = chord.matches() ? KINDS.get(chord.group(2)) : null;
        if (intervals == null) {
            throw new IllegalArgumentException(
                    "\"" + word + "\" is not a chord, such as C" + String.join(", C", KINDS.keySet()));
        }
        return new Chord(semitones(chord.group(1)), intervals);
    }

    private static int semitones(String name) {
        return "C.D.EF.G.A.B".indexOf(name.charAt(0)) + (name.endsWith("#") ? 1 : name.endsWith("b") ? -1 : 0);
    }
}
