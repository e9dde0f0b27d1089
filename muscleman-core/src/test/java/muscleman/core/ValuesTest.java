package muscleman.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void inputLettersAreReadInEitherCaseAroundWhiteSpace() {
        assertEquals("URDLGQEWZYXN", Input.letters(Input.parse("uR d\nL\tgqew zyxn")));
    }

    @Test
    void aWrongLetterIsNamedWithItsPlace() {
        assertEquals(
                "character 3 of the inputs, 'k', is not one of the letters URDLGQEWZYXN",
                assertThrows(IllegalArgumentException.class, () -> Input.parse("u k"))
                        .getMessage());
    }

    @Test
    void eachDirectionHasItsStep() {
        for (GridDir dir : GridDir.values()) {
            assertEquals(dir.name(), Input.step(dir).name());
        }
        assertEquals(new GridPos(2, 2), new GridPos(2, 3).plus(GridDir.UP));
    }

    @Test
    void onlyTwoDifferentPrimaryColoursMix() {
        Map<Set<KeyColor>, KeyColor> mixes = Map.of(
                EnumSet.of(KeyColor.BLUE, KeyColor.YELLOW), KeyColor.GREEN,
                EnumSet.of(KeyColor.RED, KeyColor.YELLOW), KeyColor.ORANGE,
                EnumSet.of(KeyColor.RED, KeyColor.BLUE), KeyColor.PURPLE);
        for (KeyColor one : KeyColor.values()) {
            for (KeyColor other : KeyColor.values()) {
                assertEquals(mixes.get(EnumSet.of(one, other)), one.mixedWith(other));
            }
        }
    }
}
