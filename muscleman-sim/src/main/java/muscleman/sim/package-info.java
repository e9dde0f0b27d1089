/** The simulation's public face. Start at {@link muscleman.sim.World}. */
@NullMarked
package muscleman.sim;

import org.jspecify.annotations.NullMarked;
