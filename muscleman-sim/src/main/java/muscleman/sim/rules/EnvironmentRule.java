package muscleman.sim.rules;

import muscleman.sim.ops.Effects;

/** A rule that answers what changed. It looks only at the touched cells, and must be harmless to run again. */
public interface EnvironmentRule {
    /** Returns the mask bits without which, among all that was stirred, this rule has nothing to do. */
    long watches();

    void run(Effects effects);
}
