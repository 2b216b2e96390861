package minesweeper.ui.analysis.learn;

import minesweeper.engine.text.Numerals;
import minesweeper.solver.drills.Attempt;
import minesweeper.solver.drills.TrainingLog;
import minesweeper.solver.hints.Hint;
import minesweeper.ui.analysis.board.Marks;
import minesweeper.ui.analysis.board.Marks.Role;
import org.eclipse.osgi.util.NLS;

/** What the trainer says about an answer, and the marks that the words refer to. */
record Feedback(String heading, String text, Marks marks) {
    static String standing(TrainingLog log) {
        String rating = NLS.bind(Messages.rating, log.rating().rounded());
        return log.bestSprint() == 0 ? rating : rating + " · " + NLS.bind(Messages.bestSprint, log.bestSprint());
    }

    /** Drops the hundredths, as the clock does. */
    static String seconds(double timeMs) {
        return NLS.bind(Messages.seconds, Numerals.decimal(Math.floor(timeMs / 100) / 10, 1));
    }

    /** Ends the heading with what the answer gained or cost. */
    static Feedback on(Attempt attempt, long timeMs, String effect) {
        Marks marks = new Marks();
        String pattern = attempt.drill().pattern().label();
        if (attempt.verdict() == Attempt.Verdict.RIGHT) {
            attempt.cells().forEach(cell -> marks.add(cell, Role.SAFE));
            attempt.cells().stream()
                    .filter(attempt.position()::isFlagged)
                    .forEach(cell -> marks.add(cell, Role.EVIDENCE));
            return new Feedback(String.join(" · ", Messages.right, pattern, seconds(timeMs), effect), "", marks);
        }
        Hint hint = attempt.drill().hint();
        hint.numbersToMark().forEach(number -> marks.add(number, Role.EVIDENCE));
        attempt.cells().forEach(cell -> marks.add(cell, Role.SUBJECT));
        marks.add(hint.cell(), Role.SAFE);
        String fault = attempt.cells().isEmpty()
                ? ""
                : NLS.bind(fault(attempt.verdict()), marks.name(attempt.cells().get(0))) + "\n";
        String heading = attempt.cells().isEmpty() ? Messages.answer : Messages.wrong;
        return new Feedback(String.join(" · ", heading, pattern, effect), fault + hint.text(marks::name), marks);
    }

    private static String fault(Attempt.Verdict verdict) {
        return switch (verdict) {
            case OPENED_MINE -> Messages.openedMine;
            case OPENED_UNCERTAIN -> Messages.openedUncertain;
            case FLAGGED_SAFE -> Messages.flaggedSafe;
            default -> Messages.flaggedUncertain;
        };
    }
}
