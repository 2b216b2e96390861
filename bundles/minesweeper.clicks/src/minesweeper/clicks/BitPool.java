package minesweeper.clicks;

import java.util.Arrays;

/** Lends the bits of a long to spots while they lie on the sweep's border. */
final class BitPool {
    private static final byte NONE = -1;

    private final byte[] slots;
    private long taken;
    private boolean overflowed;

    BitPool(int spots) {
        slots = new byte[spots];
        Arrays.fill(slots, NONE);
    }

    boolean has(int spot) {
        return slots[spot] != NONE;
    }

    /** Returns a spot's bit, and lends it one if it has none. */
    long bit(int spot) {
        if (!has(spot)) {
            overflowed |= taken == -1L;
            slots[spot] = (byte) Long.numberOfTrailingZeros(~taken);
            taken |= 1L << slots[spot];
        }
        return 1L << slots[spot];
    }

    /** Takes a spot's bit back, and returns it. */
    long release(int spot) {
        long bit = bit(spot);
        taken &= ~bit;
        slots[spot] = NONE;
        return bit;
    }

    /** Tells whether more than 64 bits were wanted at once, since this was last asked. */
    boolean hasOverflowed() {
        boolean answer = overflowed;
        overflowed = false;
        return answer;
    }
}
