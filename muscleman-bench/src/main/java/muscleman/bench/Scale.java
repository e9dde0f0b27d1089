package muscleman.bench;

import java.util.ArrayList;
import java.util.List;
import muscleman.bench.peer.Arena;
import muscleman.core.EntityRecipe;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;

/** The peers' room, alone or as a small part of a large world. */
public enum Scale {
    SMALL_ROOM,
    /** In the corner of a level of 256 by 256 cells, with 1,000 plates of one group. */
    LARGE_ROOM,
    /** Beside 1,000 other levels. */
    MANY_LEVELS;

    private static final int MANY = 1000;
    private static final int LARGE = 256;
    private static final int ARENA_PLATES = 4;

    PackDescriptor pack() {
        LevelBuilder first = Arena.STANDARD.level("arena", this == LARGE_ROOM ? LARGE : Arena.SIDE);
        for (int i = ARENA_PLATES; this == LARGE_ROOM && i < MANY; i++) {
            first.add(EntityRecipe.PLATE, i % 32 * 8, Arena.SIDE + i / 32 * 7);
        }
        List<LevelDescriptor> levels = new ArrayList<>(List.of(first.build()));
        for (int i = 0; this == MANY_LEVELS && i < MANY; i++) {
            levels.add(Arena.STANDARD.level("other" + i, Arena.SIDE).build());
        }
        return PackDescriptor.of("scale", "arena", 0, levels);
    }
}
