package muscleman.sim.search;

import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import muscleman.core.Input;
import muscleman.sim.tick.Tick;
import org.jspecify.annotations.Nullable;

/**
 * What a solution may not do.
 *
 * @param inputs letters that it may not use
 * @param ticks makes a test of the tick that has just run on a store; null if no tick is banned for what it does
 */
public record Bans(Set<Input> inputs, @Nullable Function<Tick, BooleanSupplier> ticks) {}
