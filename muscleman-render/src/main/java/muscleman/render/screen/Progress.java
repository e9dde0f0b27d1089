package muscleman.render.screen;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import muscleman.core.level.LevelDescriptor;
import muscleman.core.level.PackDescriptor;
import muscleman.sim.World;
import org.jspecify.annotations.Nullable;

/** How far the player has come in a pack: the world being played and, in a collection, the levels finished. */
public final class Progress {
    private final PackDescriptor pack;
    private final @Nullable Path saveDir;
    private final Map<String, Integer> bestMoves = new HashMap<>();
    private Session session;
    private boolean justCompleted;

    /**
     * Begins at a pack's start.
     *
     * @param saveDir the folder for saves, or null for the platform's usual one
     */
    public Progress(PackDescriptor pack, @Nullable Path saveDir) {
        this.pack = pack;
        this.saveDir = saveDir;
        this.session = fresh(pack, pack.start());
    }

    PackDescriptor pack() {
        return pack;
    }

    @Nullable
    Path saveDir() {
        return saveDir;
    }

    Session session() {
        return session;
    }

    /** Tells whether levels are played one at a time, so that moves are worth counting. */
    boolean countsMoves() {
        return pack.isAlone() || pack.isCollection();
    }

    /** Starts a level of a collection afresh, or else the whole pack. */
    void begin(LevelDescriptor level) {
        session = fresh(pack, level);
    }

    /** Notes that the session has just been won. */
    void recordFinish() {
        int before = bestMoves.size();
        bestMoves.merge(session.view().level().id(), session.moves(), Math::min);
        justCompleted =
                bestMoves.size() > before && bestMoves.size() == pack.levels().size();
    }

    /** Tells whether the latest finish was that of the only level still unfinished. */
    boolean justCompleted() {
        return justCompleted;
    }

    /** Returns the fewest moves in which a level has been finished, or null if it has not been. */
    @Nullable
    Integer bestMoves(LevelDescriptor level) {
        return bestMoves.get(level.id());
    }

    int finishedLevels() {
        return bestMoves.size();
    }

    /** Returns the place in the pack of the level being played, from 0. */
    int levelIndex() {
        return pack.levels().indexOf(session.view().level());
    }

    private static Session fresh(PackDescriptor pack, LevelDescriptor level) {
        return new Session(World.of(pack.isCollection() ? pack.only(level.id()) : pack));
    }
}
