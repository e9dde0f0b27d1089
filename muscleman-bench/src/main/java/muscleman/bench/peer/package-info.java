/** One small pushing game, written five ways so that they can be timed against each other. */
@NullMarked
package muscleman.bench.peer;

import org.jspecify.annotations.NullMarked;
