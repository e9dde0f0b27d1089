/** Turns presses of keys and buttons into named actions, and times the repeats of those that are held. */
@NullMarked
package muscleman.render.input;

import org.jspecify.annotations.NullMarked;
