/** Measures, wraps and draws text, keeping the letters that it needs in the atlas. */
@NullMarked
package muscleman.render.text;

import org.jspecify.annotations.NullMarked;
