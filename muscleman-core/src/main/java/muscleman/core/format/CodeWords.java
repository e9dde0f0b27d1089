package muscleman.core.format;

import java.util.List;
import muscleman.core.level.Wire;

/** The names that a share code gives by number. Codes are kept for good, so a new name goes at the end. */
final class CodeWords {
    static final List<String> ALL = List.of("""
            player wall_strong wall_weak water box heavy_box hammer key apple duck cauldron book ghost gravestone npc
            door gate secret_door plate conveyor dozer stairs spawn exit nothing
            color facing contents name counter text group needs behavior trigger heavy priority level carry id
            red blue yellow green orange purple up right down left all any hold invert latch toggle plates
            fair docks orchard marsh crypt palace foundry summit
            wall_cracked""".split("\\s+", -1));

    /** The pieces of wire, after 0 for none. */
    static final List<Wire> WIRES = List.of(Wire.JOINT, Wire.HORIZONTAL, Wire.VERTICAL, Wire.CROSSING);

    private CodeWords() {}

    /** A cell is 0 for the commonest kind, 10 for the next, and otherwise 11 and this many bits. */
    static int bitsForRareKinds(int kinds) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, kinds - 3));
    }
}
