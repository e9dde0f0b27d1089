package muscleman.core.level;

import java.util.ArrayList;
import java.util.List;
import muscleman.core.GridPos;
import muscleman.core.text.Limits;

/** Collects the faults of one source, up to as many as anyone would read. */
final class Faults {
    private final String source;
    private final List<Fault> found = new ArrayList<>();

    Faults(String source) {
        this.source = source;
    }

    void add(String place, String cause) {
        add(new Fault(source, place, cause));
    }

    void add(GridPos cell, String cause) {
        add(new Fault(source, cell, cause));
    }

    private void add(Fault fault) {
        if (found.size() == Limits.FAULTS) {
            found.add(new Fault(source, "", "there are more faults than these " + Limits.FAULTS));
            throwIfAny();
        }
        found.add(fault);
    }

    Faults copy() {
        Faults copy = new Faults(source);
        copy.found.addAll(found);
        return copy;
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new LevelException(found);
        }
    }
}
