/** The changes that rules can ask for, and the events that tell of them. */
@NullMarked
package muscleman.sim.ops;

import org.jspecify.annotations.NullMarked;
