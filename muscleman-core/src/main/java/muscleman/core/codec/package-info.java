/** A reader for each kind of level file, and the writers. {@link muscleman.core.codec.Formats} is the way in. */
@NullMarked
package muscleman.core.codec;

import org.jspecify.annotations.NullMarked;
