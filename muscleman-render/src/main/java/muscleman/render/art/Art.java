package muscleman.render.art;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import muscleman.core.GridDir;
import muscleman.core.KeyColor;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.GateBehavior;
import muscleman.core.level.Property;
import muscleman.core.level.Region;
import muscleman.core.text.Words;
import muscleman.render.port.Atlas;
import muscleman.render.port.Sprite;

/** The game's pictures. Each goes into the atlas when it is first asked for. */
public final class Art {
    /** The width and the height of a cell, in the art's pixels. */
    public static final int CELL = 16;

    /** The properties that show in an entity's picture. A recipe has at most one. */
    public static final List<Property<?>> SEEN =
            List.of(Property.COLOR, Property.FACING, Property.BEHAVIOR, Property.HEAVY, Property.CARRY);

    private final Atlas atlas;
    private final Sheets sheets = Sheets.bundled();
    private final Map<String, Sprite> sprites = new HashMap<>();
    private final Int2ObjectOpenHashMap<Sprite> icons = new Int2ObjectOpenHashMap<>();
    private final IdentityHashMap<Sprite, Sprite[]> tops = new IdentityHashMap<>();
    private final Map<Region, Tileset> tilesets = new EnumMap<>(Region.class);

    /** Reads the art, to be drawn from an atlas. */
    public Art(Atlas atlas) {
        this.atlas = atlas;
    }

    /**
     * Returns a picture by the name that it has in its sheet. The name of a series gives its first frame.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Sprite sprite(String name) {
        Sprite sprite = sprites.get(name);
        if (sprite == null) {
            sprite = sheets.has(name + ".0")
                    ? sprite(name + ".0")
                    : sheets.get(name).addTo(atlas);
            sprites.put(name, sprite);
        }
        return sprite;
    }

    /** Returns {@code name.0}, {@code name.1} and so on, or the one picture of that name. */
    public Sprite[] frames(String name) {
        return sheets.series(name).stream().map(this::sprite).toArray(Sprite[]::new);
    }

    /** Returns a picture in each {@link GroupColor}, by ordinal. */
    public Sprite[] inGroupColors(String name) {
        int[] from = {Palette.GROUP_LIGHT, Palette.GROUP_DARK};
        return Arrays.stream(GroupColor.values())
                .map(color -> sprites.computeIfAbsent(
                        name + " " + color,
                        key -> sheets.get(name)
                                .swapped(from, new int[] {color.light(), color.dark()})
                                .addTo(atlas)))
                .toArray(Sprite[]::new);
    }

    /** Returns only the top rows of a sprite, for what sinks into water or the floor. */
    public Sprite top(Sprite sprite, int rows) {
        Sprite[] cuts = tops.get(sprite);
        if (cuts == null) {
            cuts = new Sprite[sprite.height()];
            for (int i = 0; i < cuts.length; i++) {
                cuts[i] = new Sprite(sprite.x(), sprite.y(), sprite.width(), i + 1);
            }
            tops.put(sprite, cuts);
        }
        return cuts[Math.max(1, Math.min(cuts.length, rows)) - 1];
    }

    /** Returns a region's floor, walls, water and surroundings. */
    public Tileset tileset(Region region) {
        Tileset tileset = tilesets.get(region);
        if (tileset == null) {
            tileset = new Tileset(Words.of(region), this, sheets, atlas);
            tilesets.put(region, tileset);
        }
        return tileset;
    }

    /** Returns one picture that stands for an entity as it was authored. It may be larger than a cell. */
    public Sprite icon(EntitySpec spec) {
        // Specs are not the keys, since comparing the contents of boxes would allocate in every frame.
        int look = spec.recipe().ordinal() << 8 | variant(spec);
        Sprite icon = icons.get(look);
        if (icon == null) {
            icon = findIcon(spec);
            icons.put(look, icon);
        }
        return icon;
    }

    /** Returns an entity's picture as a region shows it. */
    public Sprite icon(EntitySpec spec, Region region) {
        Tileset tiles = tileset(region);
        return switch (spec.recipe()) {
            case WALL_STRONG -> tiles.wall(0, 0);
            case WALL_WEAK -> tiles.weakWall(Joins.EAST | Joins.WEST);
            case WATER -> tiles.water(0);
            case NPC -> tiles.npc(0);
            default -> icon(spec);
        };
    }

    /** Returns the picture for a counter: a star, unless it has one of its own. */
    public Sprite counterIcon(String counter) {
        return switch (counter) {
            case "apples" -> sprite("apple");
            case "ghosts" -> sprite("spirit");
            default -> sprite("star");
        };
    }

    private Sprite findIcon(EntitySpec spec) {
        String name = Words.of(spec.recipe());
        return switch (spec.recipe()) {
            case WALL_STRONG, WALL_WEAK, WATER, NPC -> icon(spec, Region.FAIR);
            case PLAYER -> sprite("player.idle." + word(spec, Property.FACING, GridDir.DOWN));
            case KEY, DOOR -> sprite(name + "." + word(spec, Property.COLOR, KeyColor.RED));
            case GATE -> sprite("gate." + word(spec, Property.BEHAVIOR, GateBehavior.HOLD));
            case CONVEYOR, DOZER, SPAWN -> sprite(name + "." + word(spec, Property.FACING, GridDir.RIGHT));
            case PLATE -> sprite(spec.get(Property.HEAVY) ? "plate.heavy" : name);
            case STAIRS -> sprite(spec.get(Property.CARRY) ? name : "stairs.no_carry");
            default -> sprite(name);
        };
    }

    /** Numbers the values of the one property, if any, that {@link #findIcon} looks at. */
    private static int variant(EntitySpec spec) {
        for (int i = 0; i < SEEN.size(); i++) {
            Object value = spec.find(SEEN.get(i));
            if (value != null) {
                return value instanceof Enum<?> constant ? constant.ordinal() + 1 : value.equals(true) ? 1 : 0;
            }
        }
        return 0;
    }

    /** An editor's palette shows specs whose required properties are not set yet. */
    private static <E extends Enum<E>> String word(EntitySpec spec, Property<E> property, E fallback) {
        E value = spec.find(property);
        return Words.of(value == null ? fallback : value);
    }
}
