package muscleman.sim.rules;

import muscleman.core.event.BlockReason;
import muscleman.sim.ops.OpList;
import muscleman.sim.store.Catalog;

/** Decides what a swing does from its two scanned legs alone. */
final class SwingResolver {
    private SwingResolver() {}

    static void resolve(
            Catalog catalog, BlowRule[] rules, int carried, ScannedLine corner, ScannedLine side, OpList ops) {
        ops.clear();
        if (corner.blocker() == 0 && side.blocker() == 0) {
            slide(corner, ops);
            slide(side, ops);
            ops.move(carried, side.cell(0));
            return;
        }
        boolean first = corner.blocker() != 0;
        ScannedLine struck = first ? corner : side;
        ops.block(first ? BlockReason.FIRST_LEG : BlockReason.SECOND_LEG, struck.cell(struck.size()));
        boolean cushioned = !first && corner.size() > 0;
        if (!cushioned) {
            for (BlowRule rule : rules) {
                rule.resolve(catalog, carried, struck, ops);
            }
        }
    }

    private static void slide(ScannedLine line, OpList ops) {
        for (int i = line.size() - 1; i >= 0; i--) {
            ops.move(line.item(i), line.cell(i + 1));
        }
    }
}
