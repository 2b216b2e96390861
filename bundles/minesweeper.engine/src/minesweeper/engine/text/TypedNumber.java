package minesweeper.engine.text;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.OptionalInt;

/** Whole numbers as people type them: with spaces around, or in the full-width digits of a Chinese keyboard. */
public final class TypedNumber {
    private static final BigInteger LARGEST = BigInteger.valueOf(Integer.MAX_VALUE);

    private TypedNumber() {}

    /** Returns the number, held to the range of an int, or nothing if the text is no whole number. */
    public static OptionalInt parse(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        if (!plain.matches("[-+]?[0-9]{1,100}")) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(
                new BigInteger(plain).min(LARGEST).max(LARGEST.negate()).intValue());
    }

    /** Returns the number if it lies in the range, both ends included. */
    public static OptionalInt within(String text, int least, int most) {
        return parse(text).stream()
                .filter(value -> value >= least && value <= most)
                .findFirst();
    }
}
