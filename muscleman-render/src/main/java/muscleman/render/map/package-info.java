/** The picture of the world map. */
@NullMarked
package muscleman.render.map;

import org.jspecify.annotations.NullMarked;
