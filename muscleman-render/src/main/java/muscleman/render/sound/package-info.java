/** Sound effects and music, all synthesised, and mixed into one stream for a speaker. */
@NullMarked
package muscleman.render.sound;

import org.jspecify.annotations.NullMarked;
