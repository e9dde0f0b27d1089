package muscleman.sim.search;

import java.util.Set;
import muscleman.core.EntityRecipe;
import org.jspecify.annotations.Nullable;

/**
 * What a search is asked for.
 *
 * @param levels the levels whose stairs count, or null if any stairs do
 * @param finishCounts whether finishing the game counts
 * @param collecting whether all that the room has to collect must be collected first
 * @param carrying what the player must be carrying at the end, if anything
 */
public record Task(
        @Nullable Set<String> levels,
        boolean finishCounts,
        boolean collecting,
        @Nullable EntityRecipe carrying,
        Bans bans) {}
