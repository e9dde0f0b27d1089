/** Levels and packs as immutable, checked descriptors, whether read from a file or built in code. */
@NullMarked
package muscleman.core.level;

import org.jspecify.annotations.NullMarked;
