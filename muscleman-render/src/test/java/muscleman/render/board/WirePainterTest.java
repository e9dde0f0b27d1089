package muscleman.render.board;

import static org.junit.jupiter.api.Assertions.assertEquals;

import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.render.art.Art;
import muscleman.render.art.GroupColor;
import muscleman.render.art.Palette;
import muscleman.render.art.SoftCanvas;
import muscleman.render.port.Atlas;
import muscleman.sim.World;
import org.junit.jupiter.api.Test;

class WirePainterTest {
    private static final String LEVEL = """
            {"map": ["#########", "#@_....G#", "#########"], "wires": ["", "..------"]}""";

    @Test
    void aWireLightsUpWhileItsPlateIsDown() {
        World wired = World.of(LevelFiles.parse(LEVEL, "test"));
        assertEquals(GroupColor.TEAL.dark(), onTheWire(wired));
        wired.step(Input.RIGHT);
        assertEquals(Palette.WHITE, onTheWire(wired));
        wired.step(Input.UNDO);
        assertEquals(GroupColor.TEAL.dark(), onTheWire(wired));
    }

    /** The middle of the frame is the middle of the fifth cell. */
    private static int onTheWire(World world) {
        Atlas atlas = new Atlas();
        Board board = new Board(new Art(atlas));
        SoftCanvas canvas = new SoftCanvas(atlas, 176, 80);
        board.setScale(1);
        board.setReducedMotion(true);
        board.reset(world, 0);
        board.draw(canvas, world, 0);
        return canvas.pixels()[40 * 176 + 88];
    }
}
