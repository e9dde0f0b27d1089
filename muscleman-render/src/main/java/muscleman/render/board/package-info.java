/** Paints the world, and turns its events into the motion that is laid over that picture. */
@NullMarked
package muscleman.render.board;

import org.jspecify.annotations.NullMarked;
