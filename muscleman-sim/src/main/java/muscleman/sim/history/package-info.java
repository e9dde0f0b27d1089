/** Changes that are not ticks: undo, redo, restart, room reset and what tools add. */
@NullMarked
package muscleman.sim.history;

import org.jspecify.annotations.NullMarked;
