/** What the editor does to levels and packs, with no screen and no files. */
@NullMarked
package muscleman.render.editor.model;

import org.jspecify.annotations.NullMarked;
