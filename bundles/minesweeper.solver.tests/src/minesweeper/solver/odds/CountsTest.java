package minesweeper.solver.odds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class CountsTest {
    private final Counts counts = new WideCounts();

    @Test
    void wideCountsNeitherOverflowNorUnderflow() {
        assertEquals(5000 * Math.log(1000), counts.log(power(1000, 5000)), 1e-7);
        assertEquals(5000 * Math.log(0.001), counts.log(power(0.001, 5000)), 1e-7);
    }

    @Test
    void aChanceTooSmallForADoubleIsNotCertainty() {
        int one = power(10, 0);
        int huge = power(10, 2000);
        double few = counts.addAndWeigh(counts.allocate(1), one, 1, 1, one, huge);
        double many = counts.addAndWeigh(counts.allocate(1), huge, 1, 1, one, huge);
        assertTrue(Counts.share(few, many) > 0);
        assertTrue(Counts.share(few, many) < 1e-300);
        assertTrue(Counts.share(many, few) < 1);
    }

    private int power(double base, int exponent) {
        int at = counts.allocate(exponent + 1);
        counts.setOne(at);
        for (int i = 0; i < exponent; i++) {
            counts.addMultiple(at + i + 1, at + i, 1, base);
        }
        return at + exponent;
    }
}
