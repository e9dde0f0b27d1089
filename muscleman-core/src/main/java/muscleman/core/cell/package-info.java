/** Which things may share a cell. Exported only to the sim. */
@NullMarked
package muscleman.core.cell;

import org.jspecify.annotations.NullMarked;
