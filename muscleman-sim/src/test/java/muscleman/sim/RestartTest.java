package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import muscleman.core.EntityRecipe;
import muscleman.core.GridDir;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.Property;
import muscleman.sim.testing.Snapshots;
import org.junit.jupiter.api.Test;

/** A restart rewrites rows in no particular order, so for a moment two things may share a cell. */
class RestartTest {
    @Test
    void aRestartMayPutAnItemWhereAnotherStillLies() {
        // The two ids must not be read as one, and whether that shows depends on the ids.
        for (int walls = 0; walls < 40; walls++) {
            String level = "{\"map\": [\"@b....\", \".H~...\", \"" + "#".repeat(walls) + "\", \".b....\"]}";
            World world = World.of(LevelFiles.parse(level, "level"));
            world.spawn(EntityRecipe.BOX, 0, 1);
            world.step(Input.RESTART);
            String start = Snapshots.of(world);
            Input.parse("DRUL").forEach(world::step);
            world.spawn(EntityRecipe.HAMMER, 1, 1);
            world.step(Input.RESTART);
            assertEquals(start, Snapshots.of(world));
        }
    }

    @Test
    void aRestartMayPutAConveyorWhereAPlateStillLies() {
        for (int walls = 0; walls < 20; walls++) {
            String pack = """
                    {"start": "a", "levels": [{"id": "a", "map": ["@s..", "i...", "%s"], "legend": {
                      "s": {"type": "stairs", "properties": {"level": "a", "spawn": "in"}},
                      "i": {"type": "spawn", "properties": {"id": "in"}}}}]}
                    """.formatted("#".repeat(walls));
            World world = World.of(LevelFiles.parse(pack, "pack"));
            world.spawn(EntitySpec.of(EntityRecipe.CONVEYOR).with(Property.FACING, GridDir.RIGHT), 2, 1);
            world.step(Input.RIGHT);
            String arrival = Snapshots.of(world);
            world.step(Input.RESET_ROOM);
            world.spawn(EntityRecipe.PLATE, 2, 1);
            world.step(Input.RESTART);
            assertEquals(arrival, Snapshots.of(world));
            assertTrue(world.store().derivesSameAs(world.store().rebuiltFor(world.store().catalog)));
        }
    }
}
