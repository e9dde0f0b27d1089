/** The command line: one class for each command, listed in {@link muscleman.render.cli.Main}. */
@NullMarked
package muscleman.render.cli;

import org.jspecify.annotations.NullMarked;
