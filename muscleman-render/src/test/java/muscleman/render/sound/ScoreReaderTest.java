package muscleman.render.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreReaderTest {
    /** At this tempo a beat is 100 blocks. */
    private static final String HEAD = "tempo: 112.5\npart p: flute 1 0 G3\nchords c: C | F G7\n";

    @Test
    void aBarIsSharedEvenlyAmongItsStepsAndAHoldCrossesBars() {
        assertEquals(
                List.of("60@0+200", "66@300+300", "70@600+200"), notes("phrase a: C4 - . F#4 | - Bb4\nplay c: p a"));
    }

    @Test
    void aShortPhraseRepeatsAndFollowsTheChords() {
        assertEquals(
                List.of("60@0+200", "55@200+200", "65@400+200", "62@600+200"), notes("phrase a: r f\nplay c: p a"));
    }

    @Test
    void digitsCountTheChordsNotesUpFromThePartsLowest() {
        assertEquals(List.of("55@0+400", "60@0+400", "67@0+400"), notes("phrase a: 124\nphrase a: .\nplay c: p a"));
    }

    @Test
    void playLinesFollowOneAnother() {
        assertEquals(List.of("60@0+800", "60@800+800"), notes("# twice\nphrase a: C4 | -\nplay c: p a\n\nplay c: p a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    phrase a: C4 H4; "H4" is not a note
                    phrase a: C4 | C4 D4 E4; bar 2 has 3 steps, which do not fit 4 beats
                    phrase a: C4 | | C4; bar 2 is empty
                    phrase: C4; "phrase" needs a name
                    chords d: C13; "C13" is not a chord
                    part q: kazoo 1 0; unknown instrument "kazoo"
                    part q: flute; a part is an instrument
                    part p: flute 1 0; this part is there already
                    tempo: fast; "fast" is not a number from 20 to 300
                    beats: 0; beats must be a whole number
                    play c: p missing; unknown phrase "missing"
                    play c: p; expected a part and a phrase
                    sing: loudly; "sing" is not one of
                    la la la; expected a line such as
                    """)
    void aMistakeIsNamedWithItsFileAndLine(String line, String cause) {
        assertTrue(complaint(line).startsWith("tune.score, line 4: " + cause), complaint(line));
    }

    @Test
    void aPhraseMustFitItsChords() {
        assertEquals(
                "tune.score, line 5: the 3 bars of \"a\" do not fit 2 bars of chords",
                complaint("phrase a: 1|2|3\nplay c: p a"));
    }

    @Test
    void aScoreWithNoNotesIsRefused() {
        assertEquals("tune.score: no \"play\" line plays a note", complaint(""));
    }

    private static String complaint(String text) {
        return assertThrows(IllegalArgumentException.class, () -> notes(text)).getMessage();
    }

    private static List<String> notes(String text) {
        return ScoreReader.read(HEAD + text, "tune.score").notes().stream()
                .map(note -> note.pitch() + "@" + note.start() + "+" + note.length())
                .toList();
    }
}
