package muscleman.sim.rules;

import static muscleman.sim.store.Masks.HAMMER;
import static muscleman.sim.store.Masks.HEAVY;
import static muscleman.sim.store.Masks.OPENABLE;

import muscleman.sim.ops.OpList;
import muscleman.sim.store.Catalog;

/** A hammer opens everything in the line, unless a heavy thing soaks up the blow. */
public final class HammerBlow implements BlowRule {
    @Override
    public void resolve(Catalog catalog, int carried, ScannedLine line, OpList ops) {
        if (!catalog.kind(carried).is(HAMMER) || line.holds(HEAVY)) {
            return;
        }
        for (int i = 0; i < line.size(); i++) {
            if (catalog.kind(line.item(i)).is(OPENABLE)) {
                ops.open(line.item(i));
            }
        }
    }
}
