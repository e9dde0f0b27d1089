/** The rules of the game, one to a file. Each reads the store, decides, and then asks for its effects. */
@NullMarked
package muscleman.sim.rules;

import org.jspecify.annotations.NullMarked;
