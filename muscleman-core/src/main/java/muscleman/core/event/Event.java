package muscleman.core.event;

import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.KeyColor;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened in a tick, as an immutable value. It holds all that a presenter needs, even if its entity is
 * gone.
 *
 * <p>This interface is not sealed, because later releases may add records: ignore those that you do not know. A
 * record's own fields never change. The constructors are there for tests to state what they expect, and check nothing.
 */
public interface Event {
    /** Returns the part of the tick in which this happened. */
    Phase phase();

    /** An entity changed cell, other than by stairs. */
    record Moved(Phase phase, int entity, GridPos from, GridPos to, Mover mover) implements Event {}

    /** An entity changed its facing, other than by stairs. */
    record Turned(Phase phase, int entity, GridDir facing) implements Event {}

    /** The player swung the carried item from one cell, through the corner {@code via}, to another. */
    record Swung(Phase phase, int player, int entity, GridPos from, GridPos via, GridPos to) implements Event {}

    /** A step failed. The cell is the one in the way, and may be just off the map. */
    record MoveBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) implements Event {}

    /** A swing toward a new facing failed. The cell is the hard terminus, and may be just off the map. */
    record SwingBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) implements Event {}

    /** There was nothing to lift or read in the faced cell. */
    record GrabFailed(Phase phase, int actor, BlockReason reason, GridPos cell) implements Event {}

    /** The player stays on the stairs in this cell. */
    record TransitionBlocked(Phase phase, int actor, BlockReason reason, GridPos cell) implements Event {}

    /** The player picked an item up. */
    record GrabAttached(Phase phase, int player, int entity) implements Event {}

    /** The player let an item go. */
    record GrabReleased(Phase phase, int player, int entity) implements Event {}

    /** An entity was broken. Its contents, if any, are spawned with these ids in cleanup. */
    record Smashed(Phase phase, int entity, GridPos cell, List<Integer> contents) implements Event {
        /** Copies the list. */
        public Smashed {
            contents = List.copyOf(contents);
        }
    }

    /** Two keys were squeezed into one, which is spawned in this cell in cleanup. */
    record Combined(Phase phase, int first, int second, int result, GridPos cell) implements Event {}

    /** An entity was opened, and stays. */
    record Opened(Phase phase, int entity, GridPos cell) implements Event {}

    /** A box sank and became a bridge. */
    record Sank(Phase phase, int entity, GridPos cell) implements Event {}

    /** A door, gate or secret door opened. */
    record DoorOpened(Phase phase, int entity, GridPos cell) implements Event {}

    /** A gate closed. */
    record DoorClosed(Phase phase, int entity, GridPos cell) implements Event {}

    /** A plate went down. */
    record PlatePressed(Phase phase, int entity, GridPos cell) implements Event {}

    /** A plate came up. */
    record PlateReleased(Phase phase, int entity, GridPos cell) implements Event {}

    /** An entity came into the world. */
    record Spawned(Phase phase, int entity, EntityRecipe recipe, GridPos cell) implements Event {}

    /** An entity left the world. The colour is that of a key, and otherwise null. */
    record Destroyed(
            Phase phase,
            int entity,
            EntityRecipe recipe,
            GridPos cell,
            @Nullable KeyColor color) implements Event {}

    /** A key was used up on the door in this cell. */
    record KeyConsumed(Phase phase, int key, int door, GridPos cell) implements Event {}

    /** A counter rose by one. */
    record ItemCollected(Phase phase, int entity, String counter, GridPos cell) implements Event {}

    /** The player read something: {@code textKey} names the text among those of the level that it came from. */
    record Read(Phase phase, int entity, String textKey, String text) implements Event {}

    /** The player took stairs. Events after this one may be about the level left or the level entered. */
    record LevelTransition(Phase phase, int stairs, String level, String spawn) implements Event {}

    /** The game was won. */
    record Finished(Phase phase) implements Event {}
}
