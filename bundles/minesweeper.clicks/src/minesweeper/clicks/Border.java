package minesweeper.clicks;

/**
 * What the bits of a state's marks stand for. Each is a mine or a lone number on the sweep's border.
 *
 * @param lones the marks that are lone numbers; the others are mines
 * @param matches for each mark, the marks that match it: every later chord that touches the mark touches them too
 */
record Border(long lones, long[] matches) {
    /**
     * Returns a state's <em>assets</em>, each of which may save a later chord a click: the mines that it has flagged
     * already, and the lone numbers that it has not opened yet.
     */
    long assets(long marks) {
        return marks ^ lones;
    }

    /** Returns every mark that matches at least one of the given marks. */
    long matchesOf(long marks) {
        long found = 0;
        for (long rest = marks; rest != 0; rest &= rest - 1) {
            found |= matches[Long.numberOfTrailingZeros(rest)];
        }
        return found;
    }

    /**
     * Pairs one state's assets with matching assets of another state, and counts the pairs. A paired asset is no
     * advantage, since its partner saves a click whenever it does.
     */
    int pairs(long assets, long others) {
        long free = others;
        for (long rest = assets; rest != 0; rest &= rest - 1) {
            free ^= Long.lowestOneBit(matches[Long.numberOfTrailingZeros(rest)] & free);
        }
        return Long.bitCount(others ^ free);
    }
}
