package minesweeper.clicks;

/**
 * What the marks of a layer stand for.
 *
 * @param lones the marks that are lone numbers; the others are mines
 * @param matches for each mark, the others that every chord which touches it touches too
 */
record Border(long lones, long[] matches) {
    /** Returns what later chords can profit from: the flags that they need not place, and the numbers left to open. */
    long assets(long marks) {
        return marks ^ lones;
    }

    /** Returns the marks that match any of some. */
    long matchesOf(long marks) {
        long found = 0;
        for (long rest = marks; rest != 0; rest &= rest - 1) {
            found |= matches[Long.numberOfTrailingZeros(rest)];
        }
        return found;
    }

    /** Counts the assets of one state that can each be paired with an asset of another which pays whenever they do. */
    int pairs(long assets, long others) {
        long free = others;
        for (long rest = assets; rest != 0; rest &= rest - 1) {
            free ^= Long.lowestOneBit(matches[Long.numberOfTrailingZeros(rest)] & free);
        }
        return Long.bitCount(others ^ free);
    }
}
