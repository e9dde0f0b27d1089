package muscleman.core.event;

import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.KeyColor;
import org.jspecify.annotations.Nullable;

/**
 * Receives a batch's events without an object being made for each. Every method does nothing unless overridden, so a
 * new kind of event breaks no handler. The parameters are those of the {@link Event} record of the same name.
 */
public interface EventHandler {
    /** Receives {@link Event.Moved}. */
    default void onMoved(Phase phase, int entity, GridPos from, GridPos to, Mover mover) {}

    /** Receives {@link Event.Turned}. */
    default void onTurned(Phase phase, int entity, GridDir facing) {}

    /** Receives {@link Event.Swung}. */
    default void onSwung(Phase phase, int player, int entity, GridPos from, GridPos via, GridPos to) {}

    /** Receives {@link Event.MoveBlocked}. */
    default void onMoveBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) {}

    /** Receives {@link Event.SwingBlocked}. */
    default void onSwingBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) {}

    /** Receives {@link Event.GrabFailed}. */
    default void onGrabFailed(Phase phase, int actor, BlockReason reason, GridPos cell) {}

    /** Receives {@link Event.TransitionBlocked}. */
    default void onTransitionBlocked(Phase phase, int actor, BlockReason reason, GridPos cell) {}

    /** Receives {@link Event.GrabAttached}. */
    default void onGrabAttached(Phase phase, int player, int entity) {}

    /** Receives {@link Event.GrabReleased}. */
    default void onGrabReleased(Phase phase, int player, int entity) {}

    /** Receives {@link Event.Smashed}, with the first of its contents, or 0. Each also comes to {@link #onSpawned}. */
    default void onSmashed(Phase phase, int entity, GridPos cell, int content) {}

    /** Receives {@link Event.Combined}. */
    default void onCombined(Phase phase, int first, int second, int result, GridPos cell) {}

    /** Receives {@link Event.Opened}. */
    default void onOpened(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.Sank}. */
    default void onSank(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.DoorOpened}. */
    default void onDoorOpened(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.DoorClosed}. */
    default void onDoorClosed(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.PlatePressed}. */
    default void onPlatePressed(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.PlateReleased}. */
    default void onPlateReleased(Phase phase, int entity, GridPos cell) {}

    /** Receives {@link Event.Spawned}. */
    default void onSpawned(Phase phase, int entity, EntityRecipe recipe, GridPos cell) {}

    /** Receives {@link Event.Destroyed}. */
    default void onDestroyed(Phase phase, int entity, EntityRecipe recipe, GridPos cell, @Nullable KeyColor color) {}

    /** Receives {@link Event.KeyConsumed}. */
    default void onKeyConsumed(Phase phase, int key, int door, GridPos cell) {}

    /** Receives {@link Event.ItemCollected}. */
    default void onItemCollected(Phase phase, int entity, String counter, GridPos cell) {}

    /** Receives {@link Event.Read}. */
    default void onRead(Phase phase, int entity, String textKey, String text) {}

    /** Receives {@link Event.LevelTransition}. */
    default void onLevelTransition(Phase phase, int stairs, String level, String spawn) {}

    /** Receives {@link Event.Finished}. */
    default void onFinished(Phase phase) {}
}
