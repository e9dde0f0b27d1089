package muscleman.core.level;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A level or a pack was refused. The message has one line for each fault. */
public final class LevelException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable List<Fault> faults;

    /** Refuses for these faults. */
    public LevelException(List<Fault> faults) {
        super(faults.stream().map(Fault::toString).collect(Collectors.joining("\n")));
        this.faults = List.copyOf(faults);
    }

    /** Refuses for one fault. */
    public LevelException(String source, String place, String cause) {
        this(List.of(new Fault(source, place, cause)));
    }

    /** Returns every fault that was found. A serialised exception keeps only its message. */
    public List<Fault> faults() {
        return faults == null ? List.of() : faults;
    }
}
