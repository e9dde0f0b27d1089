/** Helpers for the text that people write and read. Exported only to the sim. */
@NullMarked
package muscleman.core.text;

import org.jspecify.annotations.NullMarked;
