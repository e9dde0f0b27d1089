package muscleman.sim.rules;

import static muscleman.sim.store.Masks.PRESSURE_PLATE;

import muscleman.sim.ops.Effects;
import muscleman.sim.store.Room;

/** A level whose goal is its plates is won when they are all down. */
public final class PlateGoal implements EnvironmentRule {
    @Override
    public long watches() {
        return PRESSURE_PLATE;
    }

    @Override
    public void run(Effects effects) {
        Room room = effects.store.room();
        if (room.goalIsPlates && effects.store.tallies.unpressedIn(room) == 0) {
            effects.finish();
        }
    }
}
