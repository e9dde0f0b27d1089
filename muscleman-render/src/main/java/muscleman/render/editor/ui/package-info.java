/** The editor's buttons, lists and text fields, which know nothing of levels. */
@NullMarked
package muscleman.render.editor.ui;

import org.jspecify.annotations.NullMarked;
