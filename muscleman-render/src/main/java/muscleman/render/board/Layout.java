package muscleman.render.board;

import muscleman.core.level.LevelDescriptor;

/** What never changes in a level that is being played. */
final class Layout extends Ground {
    final LevelDescriptor level;
    final Groups groups;

    Layout(LevelDescriptor level) {
        super(level.width(), level.height(), level.placements(), false);
        this.level = level;
        this.groups = new Groups(level);
    }
}
