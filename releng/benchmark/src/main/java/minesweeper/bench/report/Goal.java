package minesweeper.bench.report;

import java.util.OptionalDouble;

/** What a figure has to reach, and what it aims for beyond that. */
public record Goal(boolean moreIsBetter, Figure required, OptionalDouble aim) {
    public static Goal atLeast(Figure required) {
        return new Goal(true, required, OptionalDouble.empty());
    }

    public static Goal atMost(Figure required) {
        return new Goal(false, required, OptionalDouble.empty());
    }

    public Goal aimingAt(double value) {
        return new Goal(moreIsBetter, required, OptionalDouble.of(value));
    }

    public String verdict(double value) {
        if (!reaches(value, required.value())) {
            return "**missed**";
        }
        return aim.isPresent() && reaches(value, aim.getAsDouble()) ? "aim met" : "met";
    }

    String requiredText() {
        return text(required.value());
    }

    String aimText() {
        return aim.isPresent() ? text(aim.getAsDouble()) : "";
    }

    private boolean reaches(double value, double bound) {
        return moreIsBetter ? value >= bound : value <= bound;
    }

    private String text(double bound) {
        return (moreIsBetter ? "≥ " : "≤ ") + new Figure(bound, required.unit()).inFull();
    }
}
