package muscleman.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muscleman.core.Component;
import muscleman.core.EntityRecipe;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.core.level.EntitySpec;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.core.level.Property;
import muscleman.core.level.Region;
import muscleman.core.text.Words;
import muscleman.sim.Mechanic;
import muscleman.sim.Solution;
import muscleman.sim.Solver;
import muscleman.sim.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the campaign to the claims in {@code campaign/REGION.txt}, which also say what each room's trick is. */
class CampaignTest {
    private static final Path LEVELS = Path.of("..", "levels");
    private static final PackDescriptor PACK = LevelFiles.read(LEVELS);
    private static final Set<String> HUBS = Set.of("fairground", "big-top");
    private static final Pattern ROUTE =
            Pattern.compile("(\\S+) from (\\S+) (never )?to (\\S+)( carrying key| collecting)?(?: needs (\\S+))?");
    private static final Solver SOLVER = Solver.create();

    static Stream<String> rooms() {
        return PACK.levels().stream().map(LevelDescriptor::id);
    }

    static Stream<String> claims() {
        return Words.all(Region.class).stream()
                .flatMap(region -> read(Path.of("src/test/resources/campaign", region + ".txt"))
                        .lines())
                .filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void eachRoomsSolutionFinishesItWithItsLastInput(String id) {
        World world = World.of(PACK.only(id));
        for (Input input : Input.parse(read(LEVELS.resolve("solutions").resolve(id + ".txt")))) {
            assertFalse(world.finished());
            world.step(input);
        }
        assertTrue(world.finished());
    }

    @ParameterizedTest
    @MethodSource("claims")
    void eachClaimHolds(String claim) {
        if (claim.endsWith(" spans")) {
            String id = claim.substring(0, claim.indexOf(' '));
            for (String spawn : spawns(id)) {
                assertEquals(
                        Solution.Status.UNSOLVABLE,
                        SOLVER.collecting()
                                .solve(World.at(PACK.only(id), id, spawn))
                                .status(),
                        spawn);
            }
            return;
        }
        Matcher route = ROUTE.matcher(claim);
        assertTrue(route.matches());
        String id = route.group(1);
        World world = route.group(2).equals("start") ? World.of(PACK) : World.at(PACK, id, route.group(2));
        Solver solver = route.group(4).equals("exit") ? SOLVER.to().orFinish() : SOLVER.to(route.group(4));
        if (route.group(5) != null) {
            solver = route.group(5).equals(" collecting") ? solver.collecting() : solver.carrying(EntityRecipe.KEY);
        }
        assertEquals(
                route.group(3) == null ? Solution.Status.SOLVED : Solution.Status.UNSOLVABLE,
                solver.solve(world).status());
        for (String name :
                route.group(6) == null ? new String[0] : route.group(6).split(",", -1)) {
            assertEquals(
                    Solution.Status.UNSOLVABLE,
                    solver.without(Words.constant(Mechanic.values(), name))
                            .solve(world)
                            .status(),
                    name);
        }
    }

    @Test
    void everyPuzzleRoomHasAClaimAndTwoThirdsOfAllRoomsNeedTheSwing() {
        Map<String, List<String>> byRoom =
                claims().collect(Collectors.groupingBy(claim -> claim.substring(0, claim.indexOf(' '))));
        assertEquals(HUBS, rooms().filter(id -> !byRoom.containsKey(id)).collect(Collectors.toSet()));
        long swung = byRoom.values().stream()
                .filter(claims -> claims.stream().anyMatch(claim -> claim.contains("carried_swing")))
                .count();
        assertTrue(PACK.levels().size() >= 36 && 3 * swung >= 2L * PACK.levels().size(), swung + " of " + PACK);
        assertTrue(claims().filter(claim -> claim.endsWith(" spans")).count() >= 3);
    }

    @ParameterizedTest
    @MethodSource("rooms")
    void aFreshRoomCanBeLeftByTheWayThatItWasEntered(String id) {
        for (int stairs : World.of(PACK.only(id)).entities(Component.LEVEL_TRANSITION)) {
            EntitySpec way = World.of(PACK.only(id)).spec(stairs);
            World there = World.at(PACK, way.get(Property.LEVEL), way.get(Property.SPAWN));
            assertEquals(Solution.Status.SOLVED, SOLVER.to(id).solve(there).status(), way.toString());
        }
    }

    @Test
    void theWalkthroughSeesEveryRoomCollectsEverythingAndEnds() {
        World world = World.of(PACK);
        for (Input input : Input.parse(read(LEVELS.resolve("solutions/walkthrough.txt")))) {
            assertTrue(input.isTick() && !world.finished());
            world.step(input);
        }
        assertTrue(world.finished());
        assertEquals(rooms().toList(), world.visited());
        for (String id : world.visited()) {
            for (int item : world.entitiesIn(id, Component.PUSHABLE)) {
                assertFalse(
                        holdsPrize(world.spec(item)) && !world.has(item, Component.OPENED),
                        world.spec(item) + " is left in " + id);
            }
        }
    }

    @Test
    void everyRecipeIsUsed() {
        Set<EntityRecipe> used = PACK.levels().stream()
                .flatMap(level -> level.placements().stream())
                .map(at -> at.spec().recipe())
                .collect(Collectors.toSet());
        assertEquals(EnumSet.allOf(EntityRecipe.class), EnumSet.copyOf(used));
    }

    private static boolean holdsPrize(EntitySpec spec) {
        return spec.find(Property.COUNTER) != null
                || (spec.has(Component.CONTENTS)
                        && spec.get(Property.CONTENTS).stream()
                                .anyMatch(content -> content.item() != null && holdsPrize(content.item())));
    }

    private static List<String> spawns(String id) {
        return PACK.level(id).placements().stream()
                .map(at -> at.spec().find(Property.ID))
                .filter(Objects::nonNull)
                .toList();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
