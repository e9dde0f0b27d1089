/** The solver's searches. They play the real tick on a private store, and know of the rules only what is provably dead. */
@NullMarked
package muscleman.sim.search;

import org.jspecify.annotations.NullMarked;
