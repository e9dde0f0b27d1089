/** The phases of a tick, the ordered lists of rules, and the start of a new game. */
@NullMarked
package muscleman.sim.tick;

import org.jspecify.annotations.NullMarked;
