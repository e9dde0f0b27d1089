/** The game as the player meets it: a stack of screens, their menus, and the world that is being played. */
@NullMarked
package muscleman.render.screen;

import org.jspecify.annotations.NullMarked;
