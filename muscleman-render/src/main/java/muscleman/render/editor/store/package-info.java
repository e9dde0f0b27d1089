/** The editor's files: those that it opens and saves, and the copy that outlives a crash. */
@NullMarked
package muscleman.render.editor.store;

import org.jspecify.annotations.NullMarked;
