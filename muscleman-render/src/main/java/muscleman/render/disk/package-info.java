/** Writing the files that players and designers own. */
@NullMarked
package muscleman.render.disk;

import org.jspecify.annotations.NullMarked;
