/** The one ordered list of rules. */
@NullMarked
package muscleman.sim.tick;

import org.jspecify.annotations.NullMarked;
