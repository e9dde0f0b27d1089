/** Reads and writes level files. {@link muscleman.core.format.LevelFiles} is the way in. */
@NullMarked
package muscleman.core.format;

import org.jspecify.annotations.NullMarked;
