package minesweeper.ui.learning.trainer;

import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Hint;
import minesweeper.teaching.drills.DrillAttempt;
import minesweeper.teaching.drills.TrainingLog;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.assist.marks.Marks.Role;

/** What the trainer says about an answer, and the marks that the words refer to. */
record Feedback(String heading, String text, Marks marks) {
    private static final Texts TEXTS = Texts.of(Feedback.class);

    static String standing(TrainingLog log) {
        String rating = TEXTS.get("rating", log.rating().rounded());
        return log.bestSprint() == 0 ? rating : rating + " · " + TEXTS.get("bestSprint", log.bestSprint());
    }

    static String seconds(double timeMs) {
        return TEXTS.get("learn.seconds", tenths(timeMs));
    }

    /** Writes a time in seconds. It drops the hundredths, as the clock does. */
    static String tenths(double timeMs) {
        return Numerals.decimal(Math.floor(timeMs / 100) / 10, 1);
    }

    /** Ends the heading with what the answer gained or cost. */
    static Feedback on(DrillAttempt attempt, long timeMs, String effect) {
        Marks marks = new Marks();
        String pattern = attempt.drill().pattern().label();
        if (attempt.verdict() == DrillAttempt.Verdict.RIGHT) {
            attempt.cells().forEach(cell -> marks.add(cell, Role.SAFE));
            attempt.cells().stream()
                    .filter(attempt.position()::isFlagged)
                    .forEach(cell -> marks.add(cell, Role.EVIDENCE));
            return new Feedback(String.join(" · ", TEXTS.get("right"), pattern, seconds(timeMs), effect), "", marks);
        }
        Hint hint = attempt.drill().hint();
        hint.numbersToMark().forEach(number -> marks.add(number, Role.EVIDENCE));
        attempt.cells().forEach(cell -> marks.add(cell, Role.SUBJECT));
        marks.add(hint.cell(), Role.SAFE);
        String fault = attempt.cells().isEmpty()
                ? ""
                : TEXTS.get(
                                faultKey(attempt.verdict()),
                                marks.name(attempt.cells().get(0))) + "\n";
        String heading = attempt.cells().isEmpty() ? TEXTS.get("answer") : TEXTS.get("wrong");
        return new Feedback(String.join(" · ", heading, pattern, effect), fault + hint.text(marks::name), marks);
    }

    private static String faultKey(DrillAttempt.Verdict verdict) {
        return switch (verdict) {
            case OPENED_MINE -> "openedMine";
            case OPENED_UNCERTAIN -> "openedUncertain";
            case FLAGGED_SAFE -> "flaggedSafe";
            default -> "flaggedUncertain";
        };
    }
}
