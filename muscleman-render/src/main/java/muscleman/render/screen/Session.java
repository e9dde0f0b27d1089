package muscleman.render.screen;

import muscleman.core.Input;
import muscleman.core.event.EventBatch;
import muscleman.render.failure.Tape;
import muscleman.render.save.Keeper;
import muscleman.sim.World;
import muscleman.sim.WorldView;
import org.jspecify.annotations.Nullable;

/** The world that is being played. Every input passes through {@link #step}, and nothing else changes it. */
final class Session {
    private final World world;
    private final Tape tape;
    private final Runnable changed;

    Session(World world, @Nullable Keeper keeper) {
        this.world = world;
        this.tape = new Tape(world);
        this.changed = keeper == null ? () -> {} : keeper.watch(world, tape::lastWhole);
    }

    /** Has the world saved soon, though no input has changed it. */
    void save() {
        changed.run();
    }

    EventBatch step(Input input) {
        // The thread that saves takes its snapshots under this lock.
        synchronized (world) {
            // Asked for first, so that no failure can come between a move and the request to save it.
            changed.run();
            return tape.step(input);
        }
    }

    Tape tape() {
        return tape;
    }

    /** Tells whether an input has anything to work on: undo and redo may have run out. */
    boolean allows(Input input) {
        return switch (input) {
            case UNDO -> world.canUndo();
            case REDO -> world.canRedo();
            default -> true;
        };
    }

    /** Returns a world to try things on, which nothing else will touch. */
    World copy() {
        synchronized (world) {
            return world.copy();
        }
    }

    WorldView view() {
        return world.view();
    }

    int moves() {
        return world.moves();
    }
}
