package muscleman.bench;

import muscleman.core.Input;
import muscleman.sim.World;

/** What a swing to the right can come to. The line is a part, repeated, between a head and a tail. */
public enum SwingRow {
    /** The terminus is soft, so the line slides. */
    SLIDE("b", "b", ".", true),
    /** No heavy thing and no hammer: nothing happens. */
    JAMMED("b", "b", "#", false),
    /** A hammer opens every box. */
    HAMMER("T", "B", "#", true),
    /** Heavy things with nothing between them soak up a hammer's blow. */
    SOAKED("T", "H", "#", false),
    /** Each box is opened between two heavy things. */
    SQUEEZE("bH", "BH", "#", true),
    /** Each pair of keys is mixed between two heavy things. */
    MIX("bH", "ryH", "#", true),
    /** The key at the tip opens a door. */
    UNLOCK("b", "r", "R", true),
    /** The second leg is hard, but an item in the corner cushions it. */
    CUSHIONED("T", "b", ".", false);

    final boolean changesTheWorld;
    private final String head;
    private final String part;
    private final String tail;

    SwingRow(String head, String part, String tail, boolean changesTheWorld) {
        this.head = head;
        this.part = part;
        this.tail = tail;
        this.changesTheWorld = changesTheWorld;
    }

    /** Returns a world in which the player already carries the head's first item. */
    World world(int parts) {
        World world = Maps.world(head + part.repeat(parts) + tail + (this == CUSHIONED ? "\n@#" : "\n@."));
        world.step(Input.GRAB);
        return world;
    }
}
