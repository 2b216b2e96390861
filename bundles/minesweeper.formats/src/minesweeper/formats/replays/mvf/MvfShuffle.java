package minesweeper.formats.replays.mvf;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.sqrt;

import minesweeper.formats.FormatException;
import minesweeper.formats.parsing.ByteCursor;

/** The order into which Minesweeper Clone, from 0.97 on, shuffles the bits of each record. A key in the file sets it. */
public final class MvfShuffle {
    private static final int DIGITS = 8;

    /** For each bit of a stored record, its place in the plain one. */
    private final int[] plainBit;

    public MvfShuffle(int key, int recordSize) {
        String digits = digits(key, recordSize);
        plainBit = new int[digits.length()];
        int next = 0;
        for (char digit = '0'; digit <= '9'; digit++) {
            for (int stored = 0; stored < plainBit.length; stored++) {
                if (digits.charAt(stored) == digit) {
                    plainBit[stored] = next++;
                }
            }
        }
    }

    /** Returns one digit for each stored bit. Sorted by their digits, the bits are in plain order. */
    public static String digits(int key, int recordSize) {
        double a = sqrt(key);
        double b = sqrt(key + 1000);
        double c = sqrt(a + 1000);
        double d = sqrt(b + 1000);
        double[] values = {cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)};
        StringBuilder digits = new StringBuilder();
        for (int i = 0; i < recordSize; i++) {
            String number = Long.toString(Math.round(Math.abs(values[i]) * 1e8));
            // A value that rounds up to 1 has nine digits, of which the first eight count.
            digits.append("0".repeat(Math.max(0, DIGITS - number.length())) + number, 0, DIGITS);
        }
        return digits.toString();
    }

    /** Reads a record and returns its plain bits. */
    public long read(ByteCursor in) throws FormatException {
        long plain = 0;
        for (int first = 0; first < plainBit.length; first += Byte.SIZE) {
            for (int bits = in.u8(); bits != 0; bits &= bits - 1) {
                plain |= 1L << plainBit[first + Integer.numberOfTrailingZeros(bits)];
            }
        }
        return plain;
    }
}
