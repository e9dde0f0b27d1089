package muscleman.render.map;

import muscleman.core.level.Region;
import muscleman.render.art.Palette;

/** A region's colours on the map: the land round its rooms, and their walls, floors and water. */
record MapInks(int land, int wall, int floor, int water) {
    static MapInks of(Region region) {
        return switch (region) {
            case FAIR -> new MapInks(Palette.PINK, Palette.CRIMSON, Palette.CREAM, Palette.BLUE);
            case DOCKS -> new MapInks(Palette.SKY, Palette.UMBER, Palette.STRAW, Palette.COBALT);
            case ORCHARD -> new MapInks(Palette.GRASS, Palette.FOREST, Palette.LIME, Palette.BLUE);
            case MARSH -> new MapInks(Palette.JADE, Palette.BOG, Palette.REED, Palette.TEAL);
            case CRYPT -> new MapInks(Palette.PURPLE, Palette.PLUM, Palette.STONE, Palette.NAVY);
            case PALACE -> new MapInks(Palette.YELLOW, Palette.WINE, Palette.MIST, Palette.BLUE);
            case FOUNDRY -> new MapInks(Palette.ORANGE, Palette.SOOT, Palette.CLAY, Palette.TEAL);
            case SUMMIT -> new MapInks(Palette.ICE, Palette.SLATE, Palette.WHITE, Palette.BLUE);
        };
    }
}
