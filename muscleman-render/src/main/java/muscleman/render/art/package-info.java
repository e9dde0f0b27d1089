/** The pixel art: its palette, its text grids, the tiles that are joined from them, and a canvas that needs no display. */
@NullMarked
package muscleman.render.art;

import org.jspecify.annotations.NullMarked;
