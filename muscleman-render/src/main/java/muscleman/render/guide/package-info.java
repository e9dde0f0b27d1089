/** Finds the player's way: hints, walks to a clicked cell, and the places of rooms on the map. It draws nothing. */
@NullMarked
package muscleman.render.guide;

import org.jspecify.annotations.NullMarked;
