package muscleman.core.level;

import muscleman.core.Component;
import muscleman.core.text.Limits;
import muscleman.core.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * One choice in a box's weighted list of contents.
 *
 * @param item the item, or null for nothing
 * @param weight its share of the draws, at least 1
 */
public record Content(@Nullable EntitySpec item, int weight) {
    /** Refuses what is not an item, a weight below 1, and boxes nested more than 16 deep. */
    public Content {
        if (weight < 1) {
            throw new IllegalArgumentException("a weight must be at least 1, not " + weight);
        }
        if (item != null && !item.recipe().has(Component.PUSHABLE)) {
            throw new IllegalArgumentException(
                    "a box can hold only items, and " + Words.of(item.recipe()) + " is not one");
        }
        if (item != null && item.depth() >= Limits.BOXES) {
            throw new IllegalArgumentException("boxes are nested more than " + Limits.BOXES + " deep");
        }
    }
}
