package example;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muscleman.core.Input;
import muscleman.core.format.LevelFiles;
import muscleman.sim.World;

/** Finds a shortest way out, breadth first, on every core. */
public final class Search {
    private static final String LEVEL = """
            {"map": ["#######",
                     "#@..###",
                     "#.b.~E#",
                     "#.H.###",
                     "#...###",
                     "#######"]}""";

    record Node(World world, String letters) {
        Node then(Input input) {
            World next = world.copy();
            next.step(input);
            return new Node(next, letters + input.letter());
        }
    }

    static Optional<String> shortest(World start) {
        Set<Long> seen = new HashSet<>(Set.of(start.stateHash()));
        List<Node> layer = List.of(new Node(start.copy().limitHistory(0), ""));
        while (!layer.isEmpty()) {
            List<Node> parents = layer;
            // A task for each input, so several threads copy the same worlds at once.
            List<Node> children = Input.ticks().parallelStream()
                    .flatMap(input -> parents.stream().map(node -> node.then(input)))
                    .toList();
            for (Node node : children) {
                if (node.world().finished()) {
                    return Optional.of(node.letters());
                }
            }
            layer = children.stream().filter(node -> seen.add(node.world().stateHash())).toList();
        }
        return Optional.empty();
    }

    public static void main(String[] args) {
        World world = World.of(LevelFiles.parse(LEVEL, "moat"));
        System.out.println(shortest(world).orElse("no way out"));
    }
}
