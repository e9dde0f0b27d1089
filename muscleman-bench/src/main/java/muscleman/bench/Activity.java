package muscleman.bench;

import java.util.SplittableRandom;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.sim.World;

/** A kind of play: a world, and a tape that can be looped on it for ever. */
public enum Activity {
    /** Random steps in an empty room. */
    WALKING,
    /** Pushing a row of eight boxes, with a restart after every 63 pushes. */
    PUSH_CHAIN,
    /** Random steps with a box in hand. */
    CARRYING,
    /** Waiting among 112 conveyors with 48 boxes on them, and 4 dozers that work plates and gates. */
    MACHINES,
    /** Every step takes stairs. */
    STAIRS,
    /** A random step or push, and then its undo. Each counts as one input. */
    STEP_AND_UNDO;

    private static final int TAPE = 1 << 20;
    private static final String EMPTY_ROWS = "................\n".repeat(7);
    private static final String BELT_AND_DOZER = """
            )>)>)>)>)>)>>v
            ^<<(<(<(<(<(<(
            Z.._....._..#G
            """;

    World world() {
        World world = switch (this) {
            case WALKING -> Maps.world(EMPTY_ROWS + ".......@........\n" + EMPTY_ROWS);
            case PUSH_CHAIN -> Maps.world("@" + "b".repeat(8) + ".".repeat(63));
            case CARRYING -> Maps.world(EMPTY_ROWS + ".......b........\n.......@........\n" + EMPTY_ROWS);
            case MACHINES -> Maps.world(BELT_AND_DOZER.repeat(4) + "@");
            case STAIRS -> Maps.world("is", "is");
            case STEP_AND_UNDO -> Maps.world("..._.\n...b.\n.bb@_\n.....");
        };
        if (this == CARRYING) {
            world.step(Input.GRAB);
        }
        return world;
    }

    /** Returns a tape whose length is a power of two. */
    Input[] tape() {
        SplittableRandom random = new SplittableRandom(1);
        GridDir[] dirs = GridDir.values();
        Input[] tape = new Input[TAPE];
        for (int i = 0; i < TAPE; i++) {
            Input step = Input.step(dirs[random.nextInt(dirs.length)]);
            tape[i] = switch (this) {
                case WALKING, CARRYING -> step;
                case PUSH_CHAIN -> i % 64 == 63 ? Input.RESTART : Input.RIGHT;
                case MACHINES -> Input.WAIT;
                case STAIRS -> Input.RIGHT;
                case STEP_AND_UNDO -> i % 2 == 0 ? step : Input.UNDO;
            };
        }
        return tape;
    }
}
