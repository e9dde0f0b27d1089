/** What the client needs of a machine: something to draw on, and something to play sounds with. */
@NullMarked
package muscleman.render.port;

import org.jspecify.annotations.NullMarked;
