package muscleman.render.board;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.Map;
import muscleman.core.Component;
import muscleman.core.event.Phase;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Needs;
import muscleman.core.level.Property;
import muscleman.sim.WorldView;

/** Tells whether a listener looks powered, which it must not before its plates are seen to move. */
final class Signals {
    private final Timeline timeline;

    /** All the plates of each group that changed in the last tick. */
    private final Map<String, IntArrayList> changed = new HashMap<>();

    Signals(Timeline timeline) {
        this.timeline = timeline;
    }

    void prepare(WorldView after) {
        changed.clear();
        if (timeline.plates.isEmpty() || timeline.arrivesAt >= 0) {
            return;
        }
        for (int i = 0; i < timeline.plates.size(); i++) {
            changed.computeIfAbsent(
                    after.spec(timeline.plates.getInt(i)).get(Property.GROUP), group -> new IntArrayList());
        }
        for (int plate : after.entities(Component.PRESSURE_PLATE)) {
            IntArrayList group = changed.get(after.spec(plate).get(Property.GROUP));
            if (group != null) {
                group.add(plate);
            }
        }
    }

    boolean isOn(WorldView world, int listener, double time) {
        EntitySpec spec = world.spec(listener);
        IntArrayList plates = time < timeline.startOf(Phase.CLEANUP) ? changed.get(spec.get(Property.GROUP)) : null;
        if (plates == null) {
            return world.signal(listener);
        }
        int pressed = 0;
        for (int i = 0; i < plates.size(); i++) {
            int plate = plates.getInt(i);
            pressed += timeline.of(plate).isOn(world.has(plate, Component.PRESSED), time) ? 1 : 0;
        }
        return spec.get(Property.NEEDS) == Needs.ALL ? pressed == plates.size() : pressed > 0;
    }
}
