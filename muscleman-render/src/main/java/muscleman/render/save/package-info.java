/** Where a game's saves are kept, its named slots, and saving in the background. */
@NullMarked
package muscleman.render.save;

import org.jspecify.annotations.NullMarked;
