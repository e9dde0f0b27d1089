package muscleman.sim.rules;

import static muscleman.sim.store.Catalog.PLAYER;
import static muscleman.sim.store.Masks.EXIT;
import static muscleman.sim.store.Masks.PRESSURE_PLATE;
import static muscleman.sim.store.Masks.VISITED;

import muscleman.core.event.BlockReason;
import muscleman.core.event.EventType;
import muscleman.sim.ops.Effects;
import muscleman.sim.store.Catalog;
import muscleman.sim.store.Kind;
import muscleman.sim.store.Masks;
import muscleman.sim.store.Room;
import muscleman.sim.store.Store;

/** The stairs or the exit that the player has just stepped into. */
public final class Stairs {
    private final Effects effects;
    private final Store store;
    private final Environment environment;
    private final Arrival arrival;

    public Stairs(Effects effects, Environment environment) {
        this.effects = effects;
        this.store = effects.store;
        this.environment = environment;
        this.arrival = new Arrival(store);
    }

    public void run() {
        int here = store.cell(PLAYER);
        int stairs = store.floor(here);
        int spawn = store.is(stairs, EXIT) ? 0 : store.catalog.wiring.farEnd(stairs);
        if (spawn == 0) {
            effects.finish();
            return;
        }
        Kind far = store.catalog.kind(spawn);
        boolean carrying = store.carried() != 0;
        boolean refused = carrying && !store.catalog.kind(stairs).takesCarried;
        int cell = refused ? 0 : arrival.nearest(store.catalog.home(spawn), Masks.facing(far.mask), carrying);
        if (cell == 0) {
            effects.blocked(
                    EventType.TRANSITION_BLOCKED, refused ? BlockReason.NO_CARRYING : BlockReason.NO_ROOM, here, 0);
            return;
        }
        effects.events.add(EventType.LEVEL_TRANSITION, stairs, 0);
        travel(cell, Masks.facing(far.mask));
        store.set(Catalog.rowOf(store.room()), VISITED, 0);
        store.markRestartPoint();
        store.startCountingMoves();
    }

    private void travel(int cell, int facing) {
        Room left = store.room();
        int carried = store.carried();
        int itemWas = store.cell(carried);
        store.set(PLAYER, Masks.withFacing(store.mask(PLAYER), facing), cell);
        int faced = cell + store.room().delta(facing);
        if (carried != 0) {
            store.set(carried, store.mask(carried), faced);
        }
        if (carried != 0 && !left.holds(cell)) {
            // The room that was left settles first. Only the item can have mattered there: the player stood on stairs.
            store.touched.clear();
            store.touch(itemWas);
            environment.settle(effects);
            store.touch(cell);
            store.touch(faced);
        }
        // The goal of the room entered may be met already.
        store.touched.stir(store.room().goalIsPlates ? PRESSURE_PLATE : 0);
        environment.settle(effects);
    }
}
