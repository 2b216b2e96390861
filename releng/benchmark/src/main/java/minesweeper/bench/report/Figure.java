package minesweeper.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;

/** A number with its unit, which is written directly after it. */
public record Figure(double value, String unit) {
    private static final MathContext MEASURED_DIGITS = new MathContext(3);

    public static Figure millis(double value) {
        return new Figure(value, " ms");
    }

    public static Figure perSecond(double value) {
        return new Figure(value, "/s");
    }

    public static Figure percent(double value) {
        return new Figure(value, "%");
    }

    public static Figure times(double value) {
        return new Figure(value, "×");
    }

    /** Writes a figure that was chosen and not measured, so that none of its digits is noise. */
    String inFull() {
        return format(BigDecimal.valueOf(value));
    }

    @Override
    public String toString() {
        return format(new BigDecimal(value, MEASURED_DIGITS));
    }

    private String format(BigDecimal number) {
        return new DecimalFormat("#,##0.######").format(number) + unit;
    }
}
