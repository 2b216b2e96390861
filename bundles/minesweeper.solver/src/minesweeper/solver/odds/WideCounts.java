package minesweeper.solver.odds;

import java.util.Arrays;

/** Counts of any size, each a mantissa times a power of {@link #BASE}. A mantissa is 0, or from 1 up to the base. */
final class WideCounts extends Counts {
    /** So large that neighbouring counts mostly share an exponent, yet the product of two mantissas is a double. */
    private static final double BASE = 0x1p400;

    private static final double LOG_BASE = StrictMath.log(BASE);

    private double[] mantissas = new double[INITIAL_CAPACITY];
    private int[] exponents = new int[INITIAL_CAPACITY];

    @Override
    void clear(int from, int to) {
        if (to > mantissas.length) {
            mantissas = Arrays.copyOf(mantissas, capacityFor(to));
            exponents = Arrays.copyOf(exponents, mantissas.length);
        }
        Arrays.fill(mantissas, from, to, 0);
        Arrays.fill(exponents, from, to, 0);
    }

    @Override
    void setOne(int at) {
        mantissas[at] = 1;
        exponents[at] = 0;
    }

    @Override
    boolean isZero(int at) {
        return mantissas[at] == 0;
    }

    @Override
    double log(int at) {
        return StrictMath.log(mantissas[at]) + exponents[at] * LOG_BASE;
    }

    @Override
    void addMultiple(int target, int source, int length, double factor) {
        if (factor < 1) {
            addRun(target, source, length, factor * BASE, -1);
        } else {
            addRun(target, source, length, factor, 0);
        }
    }

    @Override
    void addProduct(int target, int source, int length, int factorAt) {
        addRun(target, source, length, mantissas[factorAt], exponents[factorAt]);
    }

    @Override
    double addAndWeigh(int target, int source, int length, double factor, int weights, int scaleAt) {
        double sum = 0;
        int unit = exponents[scaleAt];
        for (int i = 0; i < length; i++) {
            double added = factor * mantissas[source + i];
            if (added != 0) {
                int exponent = exponents[source + i];
                add(target + i, added, exponent);
                sum += shrink(added * mantissas[weights + i], unit - exponent - exponents[weights + i]);
            }
        }
        return sum;
    }

    private void addRun(int target, int source, int length, double mantissa, int exponent) {
        for (int i = 0; i < length; i++) {
            double product = mantissa * mantissas[source + i];
            if (product != 0) {
                add(target + i, product, exponent + exponents[source + i]);
            }
        }
    }

    /** Adds a number whose mantissa is from 1 up to the square of the base. */
    private void add(int at, double mantissa, int exponent) {
        double sum = mantissas[at] + mantissa;
        if (sum < BASE && (exponents[at] == exponent || mantissas[at] == 0)) {
            mantissas[at] = sum;
            exponents[at] = exponent;
        } else {
            alignAndAdd(at, mantissa, exponent);
        }
    }

    private void alignAndAdd(int at, double mantissa, int exponent) {
        int common = mantissas[at] == 0 ? exponent : Math.max(exponent, exponents[at]);
        double sum = shrink(mantissas[at], common - exponents[at]) + shrink(mantissa, common - exponent);
        while (sum >= BASE) {
            sum /= BASE;
            common++;
        }
        mantissas[at] = sum;
        exponents[at] = common;
    }

    /** Divides by a power of the base, from -1 up. What becomes too small to matter stays positive. */
    private static double shrink(double mantissa, int powers) {
        if (powers == 0 || mantissa == 0) {
            return mantissa;
        }
        return switch (powers) {
            case -1 -> mantissa * BASE;
            case 1 -> mantissa / BASE;
            case 2 -> mantissa / (BASE * BASE);
            default -> Double.MIN_NORMAL;
        };
    }
}
