/** What is kept when the game fails through a fault of its own: the save, a log and a replay. */
@NullMarked
package muscleman.render.failure;

import org.jspecify.annotations.NullMarked;
