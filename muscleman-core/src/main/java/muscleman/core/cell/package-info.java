/** Which things may share a cell. Not exported. */
@NullMarked
package muscleman.core.cell;

import org.jspecify.annotations.NullMarked;
