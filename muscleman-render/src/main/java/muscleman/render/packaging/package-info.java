/** Makes the app image. The build runs this, and leaves it out of the jar. */
@NullMarked
package muscleman.render.packaging;

import org.jspecify.annotations.NullMarked;
