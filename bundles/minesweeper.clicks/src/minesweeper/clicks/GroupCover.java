package minesweeper.clicks;

/**
 * Finds an upper bound on how many more clicks one state's groups can save than a rival's. A group's <em>reach</em> is
 * the undecided candidates that would join it. A later chord saves a click for each group that it joins. So each of the
 * state's groups is assigned groups of the rival that together have its reach, and each one that must be assigned twice
 * counts as a click. Reach that no group of the rival has counts for nothing: it is a lone number that the rival has
 * yet to open, and chording there saves that click instead.
 */
final class GroupCover {
    /** For each group looked at so far, the reach of the rival's groups that are assigned to it. */
    private final long[] shares = new long[Layer.MOST_GROUPS];

    /** Tells whether a state's groups save at most the given number of clicks more than a rival's. */
    boolean isWithin(int lead, Layer layer, int state, int rival) {
        int count = layer.groupCount(state);
        if (count - 1 <= lead) {
            return true;
        }
        long[] groups = layer.groups;
        int first = layer.starts[rival];
        long unused = (1L << Math.min(layer.groupCount(rival), Long.SIZE - 1)) - 1;
        long handedOut = 0;
        int left = layer.groupCount(rival) < Long.SIZE ? lead : -1;
        for (int own = 0; own < count && left >= 0; own++) {
            long wanted = groups[layer.starts[state] + own];
            long share = 0;
            for (long rest = helpers(wanted, groups, first, unused); rest != 0; rest &= rest - 1) {
                long reach = groups[first + Long.numberOfTrailingZeros(rest)];
                if ((wanted & ~share & reach) != 0) {
                    share |= reach;
                    unused ^= Long.lowestOneBit(rest);
                }
            }
            for (int earlier = 0; (wanted & ~share & handedOut) != 0; earlier++) {
                if ((wanted & ~share & shares[earlier]) != 0) {
                    share |= shares[earlier];
                    shares[earlier] = 0;
                    left--;
                }
            }
            shares[own] = share | wanted;
            handedOut |= shares[own];
        }
        return left >= 0;
    }

    /**
     * Returns an unassigned group of the rival that has the whole of the given reach, or else all the unassigned ones.
     */
    private static long helpers(long wanted, long[] groups, int first, long unused) {
        for (long rest = unused; rest != 0; rest &= rest - 1) {
            if ((wanted & ~groups[first + Long.numberOfTrailingZeros(rest)]) == 0) {
                return Long.lowestOneBit(rest);
            }
        }
        return unused;
    }
}
