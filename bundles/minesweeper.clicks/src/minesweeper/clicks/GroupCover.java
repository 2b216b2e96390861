package minesweeper.clicks;

/**
 * Bounds what one state's groups can save beyond a rival's. A later chord saves a click for each group that it joins. So
 * each group is handed groups of the rival that reach as far, and whatever has to be handed out twice costs a click.
 * Reach that the rival lacks altogether is free: it is a lone number that the rival has yet to open, and chording there
 * saves that click instead.
 */
final class GroupCover {
    /** The reach that each group so far has been handed. */
    private final long[] shares = new long[Layer.MOST_GROUPS];

    /** Tells whether a state's groups save at most some clicks more than a rival's. */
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

    /** Returns one unused group that has all of some reach, or else all unused ones. */
    private static long helpers(long wanted, long[] groups, int first, long unused) {
        for (long rest = unused; rest != 0; rest &= rest - 1) {
            if ((wanted & ~groups[first + Long.numberOfTrailingZeros(rest)]) == 0) {
                return Long.lowestOneBit(rest);
            }
        }
        return unused;
    }
}
