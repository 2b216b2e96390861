package minesweeper.clicks;

/** Keeps track of the mines and lone numbers that lie between decided and undecided candidates. Each has a bit. */
final class Marks {
    private final Slots slots;

    /** For each spot its undecided candidates, as bits by their place in the order, which wrap around. */
    private final long[] users;

    /** The spot of each bit. */
    private final int[] spots = new int[Long.SIZE + 1];

    private final boolean[] undecided;
    private long live;
    private long lones;

    Marks(int spotCount) {
        slots = new Slots(spotCount);
        users = new long[spotCount];
        undecided = new boolean[spotCount];
    }

    void expect(Candidate candidate, int place) {
        undecided[candidate.spot] = true;
        for (int mine : candidate.mines) {
            users[mine] |= 1L << place;
        }
        for (int lone : candidate.lones) {
            users[lone] |= 1L << place;
        }
    }

    /** Returns the bits of some spots, which join the border. */
    long of(int[] touched) {
        long bits = 0;
        for (int spot : touched) {
            long bit = slots.bit(spot);
            spots[Long.numberOfTrailingZeros(bit)] = spot;
            bits |= bit;
        }
        live |= bits;
        return bits;
    }

    /** Drops the spots that no later candidate touches, and returns the bits that stay. */
    long decide(Candidate candidate, int place) {
        undecided[candidate.spot] = false;
        lones |= of(candidate.lones);
        leave(candidate.mines, place);
        leave(candidate.lones, place);
        lones &= live;
        return live;
    }

    private void leave(int[] touched, int place) {
        for (int spot : touched) {
            users[spot] &= ~(1L << place);
            if (users[spot] == 0) {
                live &= ~slots.release(spot);
            }
        }
    }

    Border border() {
        long[] matches = new long[Long.SIZE - Long.numberOfLeadingZeros(live)];
        for (long rest = live; rest != 0; rest &= rest - 1) {
            int mark = Long.numberOfTrailingZeros(rest);
            // A number that may yet be chorded is kept for making up for groups: see GroupCover.
            if (!undecided[spots[mark]]) {
                long own = users[spots[mark]];
                for (int other = 0; other < matches.length; other++) {
                    matches[other] |= (users[spots[other]] & ~own) == 0 && other != mark ? 1L << mark : 0;
                }
            }
        }
        return new Border(lones, matches);
    }

    boolean hasOverflowed() {
        return slots.hasOverflowed();
    }
}
