package muscleman.sim.ops;

import java.util.ArrayList;
import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.KeyColor;
import muscleman.core.event.BlockReason;
import muscleman.core.event.Event;
import muscleman.core.event.EventHandler;
import muscleman.core.event.Mover;
import muscleman.core.event.Phase;
import org.jspecify.annotations.Nullable;

/** Collects the events that it handles as records. */
public final class EventValues implements EventHandler {
    private final List<Event> events = new ArrayList<>();

    public List<Event> toList() {
        return List.copyOf(events);
    }

    @Override
    public void onMoved(Phase phase, int entity, GridPos from, GridPos to, Mover mover) {
        events.add(new Event.Moved(phase, entity, from, to, mover));
    }

    @Override
    public void onTurned(Phase phase, int entity, GridDir facing) {
        events.add(new Event.Turned(phase, entity, facing));
    }

    @Override
    public void onSwung(Phase phase, int player, int entity, GridPos from, GridPos via, GridPos to) {
        events.add(new Event.Swung(phase, player, entity, from, via, to));
    }

    @Override
    public void onMoveBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) {
        events.add(new Event.MoveBlocked(phase, actor, reason, cell, direction));
    }

    @Override
    public void onSwingBlocked(Phase phase, int actor, BlockReason reason, GridPos cell, GridDir direction) {
        events.add(new Event.SwingBlocked(phase, actor, reason, cell, direction));
    }

    @Override
    public void onGrabFailed(Phase phase, int actor, BlockReason reason, GridPos cell) {
        events.add(new Event.GrabFailed(phase, actor, reason, cell));
    }

    @Override
    public void onTransitionBlocked(Phase phase, int actor, BlockReason reason, GridPos cell) {
        events.add(new Event.TransitionBlocked(phase, actor, reason, cell));
    }

    @Override
    public void onGrabAttached(Phase phase, int player, int entity) {
        events.add(new Event.GrabAttached(phase, player, entity));
    }

    @Override
    public void onGrabReleased(Phase phase, int player, int entity) {
        events.add(new Event.GrabReleased(phase, player, entity));
    }

    @Override
    public void onSmashed(Phase phase, int entity, GridPos cell, int content) {
        events.add(new Event.Smashed(phase, entity, cell, content == 0 ? List.of() : List.of(content)));
    }

    @Override
    public void onCombined(Phase phase, int first, int second, int result, GridPos cell) {
        events.add(new Event.Combined(phase, first, second, result, cell));
    }

    @Override
    public void onOpened(Phase phase, int entity, GridPos cell) {
        events.add(new Event.Opened(phase, entity, cell));
    }

    @Override
    public void onSank(Phase phase, int entity, GridPos cell) {
        events.add(new Event.Sank(phase, entity, cell));
    }

    @Override
    public void onDoorOpened(Phase phase, int entity, GridPos cell) {
        events.add(new Event.DoorOpened(phase, entity, cell));
    }

    @Override
    public void onDoorClosed(Phase phase, int entity, GridPos cell) {
        events.add(new Event.DoorClosed(phase, entity, cell));
    }

    @Override
    public void onPlatePressed(Phase phase, int entity, GridPos cell) {
        events.add(new Event.PlatePressed(phase, entity, cell));
    }

    @Override
    public void onPlateReleased(Phase phase, int entity, GridPos cell) {
        events.add(new Event.PlateReleased(phase, entity, cell));
    }

    @Override
    public void onSpawned(Phase phase, int entity, EntityRecipe recipe, GridPos cell) {
        events.add(new Event.Spawned(phase, entity, recipe, cell));
    }

    @Override
    public void onDestroyed(Phase phase, int entity, EntityRecipe recipe, GridPos cell, @Nullable KeyColor color) {
        events.add(new Event.Destroyed(phase, entity, recipe, cell, color));
    }

    @Override
    public void onKeyConsumed(Phase phase, int key, int door, GridPos cell) {
        events.add(new Event.KeyConsumed(phase, key, door, cell));
    }

    @Override
    public void onItemCollected(Phase phase, int entity, String counter, GridPos cell) {
        events.add(new Event.ItemCollected(phase, entity, counter, cell));
    }

    @Override
    public void onRead(Phase phase, int entity, String textKey, String text) {
        events.add(new Event.Read(phase, entity, textKey, text));
    }

    @Override
    public void onLevelTransition(Phase phase, int stairs, String level, String spawn) {
        events.add(new Event.LevelTransition(phase, stairs, level, spawn));
    }

    @Override
    public void onFinished(Phase phase) {
        events.add(new Event.Finished(phase));
    }
}
