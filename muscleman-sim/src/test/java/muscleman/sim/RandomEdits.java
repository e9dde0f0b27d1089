package muscleman.sim;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muscleman.core.EntityRecipe;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.LevelException;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Placement;
import muscleman.core.level.Property;
import muscleman.sim.testing.RandomLevels;

/** A designer's edits to a pack: terrain drawn, things moved and deleted, rooms shrunk and removed. */
final class RandomEdits {
    private static final List<EntityRecipe> DRAWN = List.of(
            EntityRecipe.WALL_STRONG, EntityRecipe.WALL_WEAK, EntityRecipe.WATER, EntityRecipe.EXIT, EntityRecipe.DUCK);

    private RandomEdits() {}

    /** Returns any random pack for one seed in three, and otherwise one so full of stairs that things often travel. */
    static PackDescriptor travelled(long seed) {
        if (seed % 3 == 0) {
            return RandomLevels.any(seed);
        }
        Random random = new Random(HashCommon.murmurHash3(seed));
        PackDescriptor pack = RandomLevels.pack(seed, RandomLevels.USUAL_SIZE, 2);
        List<LevelDescriptor> levels = new ArrayList<>();
        for (LevelDescriptor level : pack.levels()) {
            List<Placement> things = new ArrayList<>(level.placements());
            EntitySpec stairs = EntitySpec.of(EntityRecipe.STAIRS)
                    .with(Property.LEVEL, pack.levels().get(1 - levels.size()).id())
                    .with(Property.SPAWN, "a");
            for (int tries = level.width() * level.height() / 3; tries > 0; tries--) {
                int x = random.nextInt(level.width());
                int y = random.nextInt(level.height());
                if (things.stream().noneMatch(at -> at.x() == x && at.y() == y)) {
                    things.add(new Placement(stairs, x, y));
                }
            }
            levels.add(build(level, level.width(), things));
        }
        return PackDescriptor.of(pack.name(), pack.start().id(), pack.seed(), levels);
    }

    static PackDescriptor of(PackDescriptor pack, long seed) {
        Random random = new Random(HashCommon.murmurHash3(seed + 1));
        PackDescriptor edited = pack;
        for (int edits = 1 + random.nextInt(3); edits > 0; ) {
            try {
                edited = edit(edited, random);
                edits--;
            } catch (LevelException expected) {
                // The edit made a level that cannot be played, so another is tried.
            }
        }
        return edited;
    }

    private static PackDescriptor edit(PackDescriptor pack, Random random) {
        LevelDescriptor chosen = pack.levels().get(random.nextInt(pack.levels().size()));
        boolean removes = !chosen.equals(pack.start()) && random.nextInt(5) == 0;
        List<LevelDescriptor> levels = new ArrayList<>();
        for (LevelDescriptor level : pack.levels()) {
            List<Placement> things = new ArrayList<>(level.placements());
            int width = level.width();
            if (removes) {
                things.removeIf(at -> chosen.id().equals(at.spec().find(Property.LEVEL)));
            } else if (level.equals(chosen)) {
                int x = random.nextInt(width);
                int y = random.nextInt(level.height());
                switch (random.nextInt(6)) {
                    case 0 -> things.remove(random.nextInt(things.size()));
                    case 1, 2 ->
                        things.add(new Placement(
                                things.remove(random.nextInt(things.size())).spec(), x, y));
                    case 3 -> width = Math.max(1, width - 1);
                    default -> things.add(new Placement(EntitySpec.of(DRAWN.get(random.nextInt(DRAWN.size()))), x, y));
                }
            }
            if (!(removes && level.equals(chosen))) {
                levels.add(build(level, width, things));
            }
        }
        return pack.isAlone()
                ? PackDescriptor.alone(levels.get(0))
                : PackDescriptor.of(pack.name(), pack.start().id(), pack.seed(), levels);
    }

    private static LevelDescriptor build(LevelDescriptor like, int width, List<Placement> things) {
        LevelBuilder level =
                LevelDescriptor.builder(like.id(), width, like.height()).goal(like.goal());
        like.texts().forEach(level::text);
        things.stream().filter(at -> at.x() < width).forEach(at -> level.add(at.spec(), at.x(), at.y()));
        return level.build();
    }
}
