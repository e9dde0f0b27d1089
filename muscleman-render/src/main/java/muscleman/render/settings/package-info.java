/** The player's settings and bindings, and the file that keeps them. */
@NullMarked
package muscleman.render.settings;

import org.jspecify.annotations.NullMarked;
