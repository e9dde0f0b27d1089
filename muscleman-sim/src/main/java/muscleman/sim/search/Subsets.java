package muscleman.sim.search;

/** Numbers the subsets of one size, so that a table of them needs no keys. */
final class Subsets {
    private final int size;
    /** By place in the subset, then by member: what that member adds to the number. */
    private final int[][] weights;

    Subsets(int members, int size) {
        this.size = size;
        weights = new int[size][members];
        for (int place = 0; place < size; place++) {
            for (int member = 0; member < members; member++) {
                weights[place][member] = (int) count(member, place + 1);
            }
        }
    }

    /** Returns how many subsets there are, or {@link Integer#MAX_VALUE} if there are more. */
    static long count(int members, int size) {
        double count = 1;
        for (int i = 0; i < size; i++) {
            count = count * Math.max(0, members - i) / (i + 1);
        }
        return Math.min(Math.round(count), Integer.MAX_VALUE);
    }

    int weight(int place, int member) {
        return weights[place][member];
    }

    /** Writes the members of a numbered subset, in ascending order. */
    void members(int number, int[] into) {
        int rest = number;
        int member = weights[0].length - 1;
        for (int place = size - 1; place >= 0; place--) {
            while (weights[place][member] > rest) {
                member--;
            }
            into[place] = member;
            rest -= weights[place][member];
        }
    }
}
