package muscleman.core.level;

import muscleman.core.GridDir;

/** A cell's piece of wire. Two neighbouring pieces join when each reaches the side that they share. */
public enum Wire {
    /** Reaches left and right. */
    HORIZONTAL,
    /** Reaches up and down. */
    VERTICAL,
    /** Reaches all four sides and joins them: a corner, a fork or an end. */
    JOINT,
    /** A horizontal and a vertical wire that do not touch. */
    CROSSING;

    /** Tells whether this piece reaches a side of its cell. */
    public boolean reaches(GridDir side) {
        return this != (side.dx() == 0 ? HORIZONTAL : VERTICAL);
    }
}
