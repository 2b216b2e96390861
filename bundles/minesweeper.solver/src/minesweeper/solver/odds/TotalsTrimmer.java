package minesweeper.solver.odds;

import java.util.Arrays;
import java.util.List;

/**
 * Tells which mine totals of many components together are too unlikely to matter, so that thousands of them can be
 * multiplied in less than quadratic time.
 *
 * <p>Weighting each mine by one factor changes no probability, since all layouts have equally many. With the factor at
 * which the board, left free, holds the right number of mines on average, the layouts that matter have the most weight.
 * Whether trimming the others was harmless is checked afterwards, and not assumed.
 */
final class TotalsTrimmer {
    /** With fewer possible totals than this, trimming saves less than finding the factor costs. */
    static final int WORTHWHILE_SPREAD = 1000;

    /** A total is trimmed if its weight lies this far below the greatest, as a natural logarithm. */
    private static final double NEGLIGIBLE = 100;

    /** If the layouts that fit lie within this of all weight, even a million trimmings lose less than rounding. */
    private static final double SIGNIFICANT = 40;

    private static final double LOG_FACTOR_RANGE = 32;
    private static final int BISECTIONS = 20;
    private static final long STEPS_PER_COMPONENT = 20;

    private final Counts counts;
    private final List<Component> components;
    private final double[][] logWays;
    private final int interiorCells;
    private final int mines;
    private double logFactor;

    /** The logarithm of the weight of all layouts, whatever their number of mines. */
    private double logWeight;

    TotalsTrimmer(Counts counts, List<Component> components, int interiorCells, int mines, Effort effort) {
        this.counts = counts;
        this.components = components;
        this.interiorCells = interiorCells;
        this.mines = mines;
        logWays = components.stream().map(component -> logs(component.ways)).toArray(double[][]::new);
        double step = LOG_FACTOR_RANGE;
        double mean = weigh();
        for (int i = 0; i < BISECTIONS; i++) {
            effort.spend(STEPS_PER_COMPONENT * components.size());
            step /= 2;
            logFactor += mean < mines ? step : -step;
            mean = weigh();
        }
    }

    /** Returns the part of a series that matters. */
    Series trim(Series ways) {
        double[] weights = weighted(logs(ways));
        double least = Arrays.stream(weights).max().orElseThrow() - NEGLIGIBLE;
        int first = 0;
        int last = weights.length - 1;
        while (weights[first] < least) {
            first++;
        }
        while (weights[last] < least) {
            last--;
        }
        return ways.within(ways.fewest() + first, ways.fewest() + last);
    }

    /**
     * Tells whether a trimmed count is as good as a whole one: what was dropped is far below rounding, and no mine
     * total of any component came out impossible, which might be due to the trimming alone.
     */
    boolean lostNothing(double logLayouts) {
        return logLayouts + mines * logFactor > logWeight - SIGNIFICANT
                && components.stream().allMatch(this::keepsEveryTotal);
    }

    private boolean keepsEveryTotal(Component component) {
        Series outside = component.outside;
        for (int total = component.ways.fewest(); total <= component.ways.most(); total++) {
            boolean kept = total >= outside.fewest() && total <= outside.most() && !counts.isZero(outside.at(total));
            if (!kept && !counts.isZero(component.ways.at(total))) {
                return false;
            }
        }
        return true;
    }

    /** Sets {@link #logWeight} for the present factor, and returns the mean number of mines. */
    private double weigh() {
        double factor = StrictMath.exp(logFactor);
        double mean = interiorCells * factor / (1 + factor);
        logWeight = interiorCells * StrictMath.log1p(factor);
        for (int i = 0; i < logWays.length; i++) {
            double[] weights = weighted(logWays[i]);
            double greatest = Arrays.stream(weights).max().orElseThrow();
            double sum = 0;
            double extraMines = 0;
            for (int extra = 0; extra < weights.length; extra++) {
                double weight = StrictMath.exp(weights[extra] - greatest);
                sum += weight;
                extraMines += extra * weight;
            }
            int fewest = components.get(i).ways.fewest();
            mean += fewest + extraMines / sum;
            logWeight += fewest * logFactor + greatest + StrictMath.log(sum);
        }
        return mean;
    }

    private double[] logs(Series series) {
        double[] logs = new double[series.length()];
        Arrays.setAll(logs, extra -> counts.log(series.start() + extra));
        return logs;
    }

    private double[] weighted(double[] logs) {
        double[] weights = new double[logs.length];
        Arrays.setAll(weights, extra -> logs[extra] + extra * logFactor);
        return weights;
    }
}
