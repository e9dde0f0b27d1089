/** Saves: a world in stable names, the files of a slot, and the repair of a save whose levels have changed. */
@NullMarked
package muscleman.sim.save;

import org.jspecify.annotations.NullMarked;
