package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import muscleman.core.EntityRecipe;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.LevelBuilder;
import muscleman.core.level.LevelDescriptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
    private static final String OPEN_ROOM = """
            {"goal": "plates", "map": [
              "_.......",
              ".b...b._",
              "........",
              "..b@.b..",
              "_.......",
              ".b...b._",
              "_......_"]}""";

    private static final String TWO_WAYS = """
            {"start": "mid", "levels": [
              {"id": "mid", "map": ["1s..a.2", "#.b...#", "#t...E#"], "legend": {
                "s": {"type": "spawn", "properties": {"id": "west"}},
                "t": {"type": "spawn", "properties": {"id": "south"}},
                "1": {"type": "stairs", "properties": {"level": "west", "spawn": "in", "carry": false}},
                "2": {"type": "stairs", "properties": {"level": "east", "spawn": "in"}}}},
              {"id": "west", "map": ["i."], "legend": {"i": {"type": "spawn", "properties": {"id": "in", "facing": "right"}}}},
              {"id": "east", "map": ["i."], "legend": {"i": {"type": "spawn", "properties": {"id": "in", "facing": "right"}}}}]}""";

    private final Solver solver = Solver.create();

    @Test
    void anyStairsCountUnlessSomeAreNamed() {
        World world = world(TWO_WAYS);
        assertEquals("L", Input.letters(solver.solve(world).inputs()));
        assertEquals("east", after(world, solver.to("east")).level().id());
        assertTrue(after(world, solver.to().orFinish()).finished());
    }

    @Test
    void aLevelAloneIsSolvedFromAChosenSpawnToChosenStairs() {
        World world = World.at(LevelFiles.parse(TWO_WAYS, "test").only("mid"), "mid", "south");
        assertEquals("UUL", Input.letters(solver.to("west").solve(world).inputs()));
        assertEquals(new GridPos(6, 0), after(world, solver.to("east")).position(world.player()));
    }

    @Test
    void itCanBeAskedToCollectAndToCarry() {
        World world = world(TWO_WAYS);
        assertEquals(1, after(world, solver.collecting()).counter("apples"));
        World east = after(world, solver.to("east").carrying(EntityRecipe.BOX));
        assertEquals(EntityRecipe.BOX, east.recipe(east.carried()));
        assertEquals(
                Solution.Status.UNSOLVABLE,
                solver.to("west").carrying(EntityRecipe.BOX).solve(world).status());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SWING         | "#++##", "@.bE#"
            CARRIED_SWING | "#++##", "@.bE#"
            GRAB          | "#++##", "@.bE#"
            WEAK_WALL     | "#++##", "@.bE#"
            SMASH         | "@T#", "..b", "##E"
            MACHINE       | "@Hv#", "G#=#", "E###"
            PUSH          | "@HE."
            SINK          | "@H~E"
            PLATE         | "@_GE"
            SECRET        | "@d.?E."
            SMASH         | "@T#", "..W", "##E"
            HAMMER        | "@T#", "..b", "##E"
            """)
    void aRoomThatNeedsAMechanicIsUnsolvableWithoutIt(Mechanic mechanic, String rows) {
        World world = world("{\"map\": [" + rows + "], \"legend\": {\"W\": {\"type\": \"wall_cracked\"}}}");
        assertEquals(Solution.Status.SOLVED, solver.solve(world).status());
        assertEquals(
                Solution.Status.UNSOLVABLE,
                solver.without(mechanic).solve(world).status());
    }

    @Test
    void aRoomTooLargeForTheFewestInputsIsStillSolved() {
        World world = world(OPEN_ROOM);
        Solution solution = solver.memoryLimit(2 << 20).solve(world);
        assertEquals(Solution.Status.SOLVED, solution.status());
        assertFalse(solution.isOptimal());
        solution.inputs().forEach(world::step);
        assertTrue(world.finished());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "..1....##", ".H.b.2.##", "...@...DE", ".b...H.##"
            "..b....####", ".H.b.H.####", "...@...~~~E", ".b.b.H.####"
            "..b..H.##", ".B.b.d.##", "...@...DE", ".b.H...##"
            """)
    void theGuidedSearchMixesBridgesAndSqueezesInAnOpenRoom(String rows) {
        World world = world("""
                {"map": [".......####", %s, ".......####", ".......####"], "legend": {
                  "1": {"type": "key", "properties": {"color": "blue"}},
                  "2": {"type": "key", "properties": {"color": "yellow"}},
                  "B": {"type": "box", "properties": {"contents": [{"type": "key", "properties": {"color": "green"}}]}},
                  "D": {"type": "door", "properties": {"color": "green"}}}}""".formatted(rows));
        assertEquals(
                Solution.Status.SOLVED, solver.memoryLimit(8 << 20).solve(world).status());
    }

    @Test
    void aDoorWithNoKeyOrTooFewItemsIsProvedHopelessAtOnce() {
        World locked = world("""
                {"map": ["b.b.b##", ".b@..DE", "b.b.b##"], "legend": {"D": {"type": "door", "properties": {"color": "red"}}}}""");
        World tooFew = world("{\"goal\": \"plates\", \"map\": [\"_b_b_\", \"_b@._\"]}");
        for (World world : List.of(locked, tooFew)) {
            assertEquals(Solution.Status.UNSOLVABLE, solver.solve(world).status());
            assertEquals(0, solver.solve(world).states());
        }
    }

    @Test
    void aLimitOrACancelGivesUpAndNeverSaysUnsolvable() {
        World world = world(OPEN_ROOM);
        long before = world.stateHash();
        assertEquals(
                Solution.Status.GAVE_UP,
                solver.timeLimit(Duration.ofNanos(1)).solve(world).status());
        assertEquals(Solution.Status.GAVE_UP, solver.memoryLimit(1).solve(world).status());
        assertEquals(
                Solution.Status.GAVE_UP,
                solver.cancelWhen(() -> true).solve(world).status());
        assertEquals(before, world.stateHash());
    }

    @Test
    void aRoomWithHundredsOfItemsFitsInAKey() {
        LevelBuilder level = LevelDescriptor.builder("big", 200, 200)
                .add(EntityRecipe.PLAYER, 0, 0)
                .add(EntityRecipe.EXIT, 199, 0);
        for (int x = 0; x < 200; x++) {
            level.add(EntityRecipe.WALL_STRONG, x, 1)
                    .add(EntityRecipe.HEAVY_BOX, x, 3)
                    .add(EntityRecipe.BOX, x, 5);
        }
        level.add(EntityRecipe.WATER, 100, 0).add(EntityRecipe.HEAVY_BOX, 98, 0);
        assertEquals(
                "R".repeat(199),
                Input.letters(solver.solve(World.of(level.build())).inputs()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"map\": [\"@Ea#\"]}", "{\"goal\": \"plates\", \"map\": [\"@_a#\"]}"})
    void whatIsAskedMustBeDoneBeforeTheFinish(String json) {
        assertEquals(
                Solution.Status.UNSOLVABLE,
                solver.collecting().solve(world(json)).status());
    }

    @Test
    void aRegrownFruitIsToldFromItsTwinWhenCollecting() {
        World world = world("""
                {"map": ["#A.@..A#", "###E####"], "legend": {"A": {"type": "apple", "properties": {"regrows": true}}}}""");
        Input.parse("LLN").forEach(world::step);
        assertEquals("RRRLLD", Input.letters(solver.collecting().solve(world).inputs()));
        Input.parse("ZZZRRRN").forEach(world::step);
        assertEquals("LLRD", Input.letters(solver.collecting().solve(world).inputs()));
    }

    @Test
    void aMechanicBeyondTheStairsIsNotThisRooms() {
        World world = world("""
                {"start": "a", "levels": [
                  {"id": "a", "map": ["@.S"], "legend": {"S": {"type": "stairs", "properties": {"level": "b", "spawn": "in"}}}},
                  {"id": "b", "map": ["s"], "legend": {"s": [{"type": "spawn", "properties": {"id": "in"}}, {"type": "plate"}]}}]}""");
        assertEquals(
                "RR", Input.letters(solver.without(Mechanic.PLATE).solve(world).inputs()));
    }

    @Test
    void aMisspeltLevelIsNoProof() {
        assertEquals(
                "unknown level \"eats\"; did you mean \"east\"?",
                assertThrows(
                                IllegalArgumentException.class,
                                () -> solver.to("eats").solve(world(TWO_WAYS)))
                        .getMessage());
    }

    @Test
    void aStateTakesAtMostThirtyTwoBytes() {
        World world = world("""
                {"goal": "plates", "map": ["_.....", ".b.b..", "..@...", ".b...#", "....#_"]}""");
        Solution solution = solver.without(Mechanic.PLATE).solve(world);
        assertEquals(Solution.Status.UNSOLVABLE, solution.status());
        assertTrue(
                solution.states() > 10_000 && solution.bytes() <= 32 * solution.states(),
                solution.bytes() + " for " + solution.states());
    }

    private static World world(String json) {
        return World.of(LevelFiles.parse(json, "test"));
    }

    private static World after(World start, Solver solver) {
        World world = start.copy();
        solver.solve(world).inputs().forEach(world::step);
        return world;
    }
}
