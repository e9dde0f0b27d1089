package muscleman.core.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aTextIsNeverCutInTheMiddleOfACharacter() {
        assertEquals("a🦆", Words.start("a🦆b", 2));
        assertEquals("a", Words.start("a", 2));
    }

    @Test
    void aCountAgreesWithItsNoun() {
        assertEquals("1 move", Words.count(1, "move"));
        assertEquals("2,000 moves", Words.count(2000, "move"));
    }
}
