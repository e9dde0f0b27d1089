/** Plain values: cells, directions, colours, components, recipes and inputs. */
@NullMarked
package muscleman.core;

import org.jspecify.annotations.NullMarked;
