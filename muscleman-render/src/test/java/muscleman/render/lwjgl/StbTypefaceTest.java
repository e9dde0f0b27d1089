package muscleman.render.lwjgl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muscleman.render.art.SoftCanvas;
import muscleman.render.port.Atlas;
import muscleman.render.port.Surface;
import muscleman.render.text.Lettering;
import muscleman.render.text.Style;
import org.junit.jupiter.api.Test;

class StbTypefaceTest {
    private final Atlas atlas = new Atlas();
    private final Lettering inter = StbTypeface.inter(atlas);

    @Test
    void accentsGreekCyrillicAndTheMenusSignsEachHaveAShapeOfTheirOwn() {
        for (Style style : List.of(Style.BODY, Style.ITEM)) {
            Set<Integer> seen = new HashSet<>(List.of(picture(style, " "), picture(style, "語")));
            assertEquals(2, seen.size());
            for (char letter : "eéñßőλΩжЯї←↑→↓★…·–".toCharArray()) {
                assertTrue(seen.add(picture(style, String.valueOf(letter))), "no shape for " + letter);
            }
        }
    }

    @Test
    void theFontComesWithItsLicence() throws IOException {
        try (InputStream licence = StbTypeface.class.getResourceAsStream("/META-INF/licences/inter.txt")) {
            assertTrue(new String(licence.readAllBytes(), UTF_8).contains("SIL Open Font License"));
        }
    }

    private int picture(Style style, String text) {
        SoftCanvas canvas = new SoftCanvas(atlas, 40, 40);
        inter.draw(canvas.overlay(), style, text, 5, 20, Surface.WHITE);
        return Arrays.hashCode(canvas.pixels());
    }
}
