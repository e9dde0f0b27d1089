package muscleman.sim.rules;

import static muscleman.sim.rules.Lines.ON_THE_GROUND;
import static muscleman.sim.store.Catalog.PLAYER;
import static muscleman.sim.store.Masks.EDIBLE;
import static muscleman.sim.store.Masks.READABLE;

import muscleman.core.event.BlockReason;
import muscleman.core.event.EventType;
import muscleman.core.event.Mover;
import muscleman.sim.ops.Effects;
import muscleman.sim.store.Store;

/** The player walks, driving one line, and a second with what they carry. */
public final class Step {
    private final Effects effects;
    private final Store store;

    public Step(Effects effects) {
        this.effects = effects;
        this.store = effects.store;
    }

    public void run(int dir) {
        int delta = store.room().delta(dir);
        int next = store.cell(PLAYER) + delta;
        int carried = store.carried();
        if (carried != 0) {
            carry(carried, dir, delta, next);
            return;
        }
        effects.turn(PLAYER, dir);
        if (store.body(next) == 0 && Lines.isFirm(store, next)) {
            effects.move(PLAYER, next, Mover.PLAYER);
        } else if (!push(dir, delta, next) && store.is(store.body(next), READABLE)) {
            effects.read(store.body(next));
        }
    }

    private boolean push(int dir, int delta, int next) {
        if (!Lines.hasFooting(store, next)) {
            return fail(BlockReason.NO_FOOTING, next, dir);
        }
        int end = Lines.terminus(store, next, delta, ON_THE_GROUND);
        if (isOverLimit(next, end, delta)) {
            return fail(BlockReason.PUSH_LIMIT, next, dir);
        }
        if (Lines.isHard(store, end, ON_THE_GROUND)) {
            fail(BlockReason.HARD_TERMINUS, end, dir);
            shove(next, end, delta);
            return false;
        }
        effects.slide(next, end, delta, Mover.PUSH);
        effects.move(PLAYER, next, Mover.PLAYER);
        return true;
    }

    private void carry(int carried, int dir, int delta, int next) {
        if (!Lines.hasFooting(store, next)) {
            fail(BlockReason.NO_FOOTING, next, dir);
            return;
        }
        int itemNext = store.cell(carried) + delta;
        boolean forward = store.cell(carried) == next;
        boolean backward = itemNext == store.cell(PLAYER);
        int end = forward ? next : Lines.terminus(store, next, delta, ON_THE_GROUND);
        int itemEnd = backward ? itemNext : Lines.terminus(store, itemNext, delta, ON_THE_GROUND);
        boolean tooLong = isOverLimit(next, end, delta);
        if (tooLong || isOverLimit(itemNext, itemEnd, delta)) {
            fail(BlockReason.PUSH_LIMIT, tooLong ? next : itemNext, dir);
            return;
        }
        boolean hard = !forward && Lines.isHard(store, end, ON_THE_GROUND);
        boolean itemHard = !backward && Lines.isHard(store, itemEnd, ON_THE_GROUND);
        if (!hard && !itemHard) {
            effects.slide(next, end, delta, Mover.PUSH);
            effects.slide(itemNext, itemEnd, delta, Mover.PUSH);
            effects.move(carried, itemNext, Mover.PLAYER);
            effects.move(PLAYER, next, Mover.PLAYER);
            return;
        }
        fail(BlockReason.HARD_TERMINUS, hard ? end : itemEnd, dir);
        if (hard) {
            shove(next, end, delta);
        }
        if (itemHard && forward) {
            shove(next, itemEnd, delta);
        } else if (itemHard) {
            Unlock.attempt(effects, store.body(itemEnd - delta), itemEnd);
        }
    }

    /** Presses the items straight ahead of the player against a hard terminus. */
    private void shove(int next, int terminus, int delta) {
        int tip = store.body(terminus - delta);
        if (terminus == next + delta && store.is(tip, EDIBLE)) {
            effects.eat(tip);
        } else {
            Unlock.attempt(effects, tip, terminus);
        }
    }

    private boolean isOverLimit(int start, int terminus, int delta) {
        return Math.abs(terminus - start) > (long) store.room().pushLimit * Math.abs(delta);
    }

    private boolean fail(BlockReason reason, int cell, int dir) {
        effects.blocked(EventType.MOVE_BLOCKED, reason, cell, dir);
        return false;
    }
}
