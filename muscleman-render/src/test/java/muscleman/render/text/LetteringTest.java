package muscleman.render.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import muscleman.render.art.SoftCanvas;
import muscleman.render.port.Atlas;
import muscleman.render.port.Surface;
import org.junit.jupiter.api.Test;

class LetteringTest {
    private static final int LETTER = 11;

    private final Atlas atlas = new Atlas();
    private final Lettering lettering = BlockTypeface.lettering(atlas);

    @Test
    void linesBreakBetweenWordsAndAtLineFeeds() {
        assertEquals(List.of("lift with", "your", "knees", "", "please"), wrap("lift with your knees\n\nplease", 9));
    }

    @Test
    void aWordWiderThanTheRoomIsCut() {
        assertEquals(List.of("a", "stron", "gman"), wrap("a strongman", 5));
        assertEquals(List.of("a", "b"), wrap("ab", 0));
    }

    @Test
    void anAccentThatWasTypedApartJoinsItsLetter() {
        assertEquals(List.of("caf\u00e9"), wrap("cafe\u0301", 4));
    }

    @Test
    void wrappingKeepsEveryCharacterAndStaysWithinTheRoom() {
        Random random = new Random(1);
        int[] alphabet = "abc  -.\nλж語😀".codePoints().toArray();
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(60, 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
            int letters = 2 + random.nextInt(20);
            List<String> lines = wrap(text.toString(), letters);
            assertEquals(
                    text.toString().replaceAll("\\s", ""),
                    String.join("", lines).replace(" ", ""));
            lines.forEach(line -> assertTrue(lettering.width(Style.BODY, line) <= letters * LETTER, line));
        }
    }

    @Test
    void aMissingCharacterIsAHollowBox() {
        assertTrue(ink("語", 200) > 0);
        assertTrue(ink("語", 200) < ink("a", 200) / 2);
        assertEquals(0, ink("\u200d", 200));
    }

    @Test
    void aLineThatIsTooLongEndsWithinItsRoom() {
        assertEquals(ink("abcde", 200), ink("abcdefghijkl", 5 * LETTER + 3));
    }

    @Test
    void noSizeAndNoAmountOfTextMakesTheAtlasGrow() {
        int rows = atlas.usedRows();
        Surface surface = new SoftCanvas(atlas, 1, 1).overlay();
        StringBuilder many = new StringBuilder();
        IntStream.range(0x400, 0xA00).forEach(many::appendCodePoint);
        for (float scale : new float[] {0.01f, 1, 2.5f, 100, 100}) {
            lettering.beginFrame(scale);
            lettering.draw(surface, Style.HEADING, many, 0, 0, Surface.WHITE);
        }
        assertEquals(rows, atlas.usedRows());
        lettering.beginFrame(100);
        assertTrue(ink("a", 200) > 0, "a full page is started afresh");
    }

    @Test
    void aLetterIsAddedToTheAtlasOnce() {
        ink("abc", 200);
        int version = atlas.version();
        lettering.beginFrame(1);
        ink("cab", 200);
        assertEquals(version, atlas.version());
    }

    private List<String> wrap(String text, int letters) {
        return new Paragraph(Style.BODY, text).lines(lettering, letters * LETTER);
    }

    private long ink(String text, int room) {
        SoftCanvas canvas = new SoftCanvas(atlas, 200, 100);
        lettering.drawWithin(canvas.overlay(), Style.BODY, text, 0, 50, room, Surface.WHITE);
        return Arrays.stream(canvas.pixels())
                .filter(pixel -> pixel == Surface.WHITE)
                .count();
    }
}
