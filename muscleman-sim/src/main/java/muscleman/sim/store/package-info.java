/** The state of a world: columns by entity id, the indexes kept from them, and the one path by which they change. */
@NullMarked
package muscleman.sim.store;

import org.jspecify.annotations.NullMarked;
