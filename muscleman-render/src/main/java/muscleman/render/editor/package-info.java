/** The level editor: its panels, its tools and its commands. */
@NullMarked
package muscleman.render.editor;

import org.jspecify.annotations.NullMarked;
