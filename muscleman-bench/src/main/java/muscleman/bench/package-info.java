/** JMH benchmarks of the simulation, through its public API. */
@NullMarked
package muscleman.bench;

import org.jspecify.annotations.NullMarked;
