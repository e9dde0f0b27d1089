package muscleman.render.screen;

import muscleman.core.Input;
import muscleman.core.event.EventBatch;
import muscleman.sim.World;
import muscleman.sim.WorldView;

/** The world that is being played. Every input passes through {@link #step}, and nothing else changes it. */
final class Session {
    private final World world;

    Session(World world) {
        this.world = world;
    }

    EventBatch step(Input input) {
        return world.step(input);
    }

    /** Tells whether an input has anything to work on: undo and redo may have run out. */
    boolean allows(Input input) {
        return switch (input) {
            case UNDO -> world.canUndo();
            case REDO -> world.canRedo();
            default -> true;
        };
    }

    WorldView view() {
        return world.view();
    }

    int moves() {
        return world.moves();
    }
}
