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
    double dot(int first, int second, int length, int scaleAt) {
        double sum = 0;
        int unit = exponents[scaleAt];
        for (int i = 0; i < length; i++) {
            double product = mantissas[first + i] * mantissas[second + i];
            if (product != 0) {
                sum += shrink(product, unit - exponents[first + i] - exponents[second + i]);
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
        int gap = exponents[at] - exponent;
        double sum;
        if (gap == 0) {
            sum = mantissas[at] + mantissa;
        } else if (gap > 0 && mantissas[at] != 0) {
            sum = mantissas[at] + shrink(mantissa, gap);
        } else {
            sum = mantissa + (mantissas[at] == 0 ? 0 : shrink(mantissas[at], -gap));
            exponents[at] = exponent;
        }
        while (sum >= BASE) {
            sum /= BASE;
            exponents[at]++;
        }
        mantissas[at] = sum;
    }

    /** Divides a positive number by a power of the base. What is too small to matter stays positive. */
    private static double shrink(double mantissa, int powers) {
        if (powers <= 0) {
            return powers == 0 ? mantissa : mantissa * BASE;
        }
        if (powers <= 2) {
            return powers == 1 ? mantissa / BASE : mantissa / (BASE * BASE);
        }
        return Double.MIN_NORMAL;
    }
}
