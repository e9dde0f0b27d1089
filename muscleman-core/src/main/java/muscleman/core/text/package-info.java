/** Helpers for the text that people write and read. Not exported. */
@NullMarked
package muscleman.core.text;

import org.jspecify.annotations.NullMarked;
