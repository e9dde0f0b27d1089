package muscleman.core;

import static muscleman.core.Component.ACTOR;
import static muscleman.core.Component.BLOCKS_MOVEMENT;
import static muscleman.core.Component.BLOCKS_PUSH;
import static muscleman.core.Component.CONTENTS;
import static muscleman.core.Component.CONVEYOR_BRAIN;
import static muscleman.core.Component.DOZER_BRAIN;
import static muscleman.core.Component.EDIBLE;
import static muscleman.core.Component.FACING;
import static muscleman.core.Component.HEAVY;
import static muscleman.core.Component.HOLDING;
import static muscleman.core.Component.KEY_OF;
import static muscleman.core.Component.LEVEL_TRANSITION;
import static muscleman.core.Component.LIFTABLE;
import static muscleman.core.Component.LOCKED_BY;
import static muscleman.core.Component.ON_OPEN;
import static muscleman.core.Component.OPENABLE;
import static muscleman.core.Component.PRESSURE_PLATE;
import static muscleman.core.Component.PUSHABLE;
import static muscleman.core.Component.READABLE;
import static muscleman.core.Component.SECRET_TRIGGER;
import static muscleman.core.Component.SIGNAL_TARGET;
import static muscleman.core.Component.SINKABLE;
import static muscleman.core.Component.SMASHABLE;
import static muscleman.core.Component.SPAWN_POINT;
import static muscleman.core.Component.STATIC;
import static muscleman.core.Component.WATER_CELL;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** A named set of components. In files, a recipe is its name in lower case. Later releases may add more. */
public enum EntityRecipe {
    PLAYER(solid(Component.PLAYER, FACING, HOLDING)),
    WALL_STRONG(solid(Component.WALL_STRONG, STATIC)),
    WALL_WEAK(EnumSet.of(BLOCKS_MOVEMENT, Component.WALL_WEAK, STATIC)),
    WATER(EnumSet.of(WATER_CELL, STATIC)),
    BOX(solid(PUSHABLE, LIFTABLE, OPENABLE, SMASHABLE, CONTENTS)),
    HEAVY_BOX(solid(PUSHABLE, HEAVY, SINKABLE)),
    HAMMER(solid(PUSHABLE, LIFTABLE, Component.HAMMER)),
    KEY(solid(PUSHABLE, LIFTABLE, KEY_OF)),
    APPLE(solid(PUSHABLE, LIFTABLE, EDIBLE)),
    DUCK(solid(PUSHABLE, LIFTABLE)),
    CAULDRON(solid(PUSHABLE, OPENABLE, ON_OPEN)),
    BOOK(solid(PUSHABLE, HEAVY, READABLE)),
    GHOST(solid(READABLE)),
    GRAVESTONE(solid(READABLE)),
    NPC(solid(READABLE)),
    DOOR(solid(Component.DOOR, LOCKED_BY)),
    GATE(solid(Component.DOOR, SIGNAL_TARGET)),
    SECRET_DOOR(solid(Component.DOOR, SECRET_TRIGGER)),
    PLATE(EnumSet.of(PRESSURE_PLATE)),
    CONVEYOR(EnumSet.of(ACTOR, CONVEYOR_BRAIN, FACING)),
    DOZER(solid(HEAVY, ACTOR, DOZER_BRAIN, FACING)),
    STAIRS(EnumSet.of(LEVEL_TRANSITION)),
    SPAWN(EnumSet.of(SPAWN_POINT, FACING)),
    EXIT(EnumSet.of(Component.EXIT)),
    WALL_CRACKED(solid(Component.WALL_CRACKED));

    private final long components;

    EntityRecipe(Set<Component> components) {
        this.components = components.stream().mapToLong(c -> 1L << c.ordinal()).sum();
    }

    /** Tells whether every entity of this recipe starts with a component. Properties can add more. */
    public boolean has(Component component) {
        return (components >>> component.ordinal() & 1) != 0;
    }

    private static Set<Component> solid(Component... others) {
        Set<Component> all = EnumSet.of(BLOCKS_MOVEMENT, BLOCKS_PUSH);
        Collections.addAll(all, others);
        return all;
    }
}
