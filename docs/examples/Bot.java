import muscleman.core.GridDir;
import muscleman.core.GridPos;
import muscleman.core.Input;
import muscleman.core.event.Event;
import muscleman.core.event.EventBatch;
import muscleman.core.event.EventType;
import muscleman.core.format.LevelFiles;
import muscleman.sim.World;

/** Walks straight on, and turns right at whatever stops it and cannot be eaten. */
public final class Bot {
    private static final String LEVEL = """
            {"map": ["#######",
                     "#@.a..#",
                     "#####.#",
                     "#E~.H.#",
                     "#######"]}""";

    public static void main(String[] args) {
        World world = World.of(LevelFiles.parse(LEVEL, "lane"));
        GridDir heading = GridDir.RIGHT;
        for (int turn = 0; turn < 100 && !world.finished(); turn++) {
            EventBatch events = world.step(Input.step(heading));
            for (Event event : events) {
                if (event instanceof Event.MoveBlocked blocked && !events.contains(EventType.ITEM_COLLECTED)) {
                    heading = heading.right();
                    System.out.println("blocked at " + blocked.cell() + ", turning " + heading);
                } else if (event instanceof Event.ItemCollected item) {
                    System.out.println(item.counter() + ": " + world.counter(item.counter()));
                } else if (event instanceof Event.Sank sank) {
                    System.out.println("a bridge at " + sank.cell());
                }
            }
        }
        GridPos end = world.position(world.player());
        System.out.println((world.finished() ? "out" : "lost") + " at " + end);
    }
}
