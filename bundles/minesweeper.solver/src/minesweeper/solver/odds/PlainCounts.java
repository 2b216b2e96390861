package minesweeper.solver.odds;

import java.util.Arrays;

/** Counts as doubles, for positions too small to leave their range. */
final class PlainCounts extends Counts {
    /** This many cells have at most 2^1000 layouts, and a double reaches from 2^-1022 to 2^1023. */
    static final int MAX_CELLS = 1000;

    private double[] values = new double[INITIAL_CAPACITY];

    @Override
    void clear(int from, int to) {
        if (to > values.length) {
            values = Arrays.copyOf(values, capacityFor(to));
        }
        Arrays.fill(values, from, to, 0);
    }

    @Override
    void setOne(int at) {
        values[at] = 1;
    }

    @Override
    boolean isZero(int at) {
        return values[at] == 0;
    }

    @Override
    double log(int at) {
        return StrictMath.log(values[at]);
    }

    @Override
    void addMultiple(int target, int source, int length, double factor) {
        for (int i = 0; i < length; i++) {
            values[target + i] += factor * values[source + i];
        }
    }

    @Override
    void addProduct(int target, int source, int length, int factorAt) {
        addMultiple(target, source, length, values[factorAt]);
    }

    @Override
    double addAndWeigh(int target, int source, int length, double factor, int weights, int scaleAt) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            double added = factor * values[source + i];
            values[target + i] += added;
            sum += added * values[weights + i];
        }
        return sum;
    }
}
