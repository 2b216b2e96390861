package minesweeper.bench.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Repeated measurements of one thing. */
public final class Samples {
    private final List<Double> values = new ArrayList<>();

    public void add(double value) {
        values.add(value);
    }

    public double median() {
        return percentile(50);
    }

    public double max() {
        return percentile(100);
    }

    /** Returns the least value that is not exceeded by the given percentage of them. */
    public double percentile(int percent) {
        if (values.isEmpty()) {
            throw new IllegalStateException("Nothing was measured");
        }
        Collections.sort(values);
        return values.get((int) Math.ceil(values.size() * percent / 100.0) - 1);
    }
}
