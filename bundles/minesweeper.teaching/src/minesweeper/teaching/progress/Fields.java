package minesweeper.teaching.progress;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import minesweeper.solver.hints.Pattern;
import minesweeper.teaching.drills.Drills;

/** Reads stored values that have spaces between them. One that is missing or makes no sense is an illegal argument. */
final class Fields {
    static final double LARGEST = 1e9;
    static final double LARGEST_RATING = 10_000;
    private static final int LAST_YEAR = 9999;

    private final String[] fields;
    private int read;

    Fields(String text) {
        fields = text.strip().split(" ");
    }

    String word() {
        if (read == fields.length) {
            throw new IllegalArgumentException("A field is missing");
        }
        return fields[read++];
    }

    Pattern pattern() {
        String id = word();
        return Drills.named(id).orElseThrow(() -> new IllegalArgumentException(id));
    }

    int count() {
        return (int) number(LARGEST);
    }

    double number(double most) {
        double value = Double.parseDouble(word());
        if (Double.isNaN(value) || value < 0 || value > most) {
            throw new IllegalArgumentException(value + " is out of range");
        }
        return value;
    }

    LocalDate day() {
        try {
            LocalDate day = LocalDate.parse(word());
            if (day.getYear() < 0 || day.getYear() > LAST_YEAR) {
                throw new IllegalArgumentException(day + " is out of range");
            }
            return day;
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
