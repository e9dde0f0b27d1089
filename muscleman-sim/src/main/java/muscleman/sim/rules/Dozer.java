package muscleman.sim.rules;

import static muscleman.sim.store.Masks.DOZER_BRAIN;

import muscleman.core.event.Mover;
import muscleman.sim.ops.Effects;
import muscleman.sim.store.Store;

/** A dozer drives forward, and turns round whenever it does not move. */
public final class Dozer extends Brain {
    public Dozer() {
        super(DOZER_BRAIN);
    }

    @Override
    public void act(Effects effects, int actor) {
        Store store = effects.store;
        int dir = store.facing(actor);
        int delta = store.room().delta(dir);
        int next = store.cell(actor) + delta;
        if (Lines.hasFooting(store, next) && drive(effects, next, delta)) {
            effects.move(actor, next, Mover.BRAIN);
        } else {
            effects.turn(actor, dir ^ 2);
        }
    }
}
