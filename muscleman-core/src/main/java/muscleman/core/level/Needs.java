package muscleman.core.level;

/** How many of its group's plates a gate or machine needs. */
public enum Needs {
    /** Every one. */
    ALL,
    /** At least one. */
    ANY
}
