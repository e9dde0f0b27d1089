/** What a tick reports: events, the batch that holds them, and a listener to receive them. */
@NullMarked
package muscleman.core.event;

import org.jspecify.annotations.NullMarked;
