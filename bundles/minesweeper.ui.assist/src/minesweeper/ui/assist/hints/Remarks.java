package minesweeper.ui.assist.hints;

import java.util.List;
import minesweeper.coach.Finding;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Step;

/** Draws the coach's findings as steps. */
final class Remarks {
    private Remarks() {}

    /** Marks the cells that a finding is about, and names the better one if there was one. */
    static Step of(Finding finding) {
        Mark mark = switch (finding.kind()) {
            case NEEDLESS_GUESS, SLIP, HESITATION -> Mark.SAFE;
            case MISSED_CHORD -> Mark.NUMBER;
            default -> Mark.GUESS;
        };
        List<?> better = finding.better().stream().mapToObj(mark::on).toList();
        return Step.of(names -> finding.text(cell -> String.valueOf(names[0])), better.toArray())
                .showing(Mark.SUBJECT.on(finding.cells()));
    }

    /** Returns the cell that a hint then explains. The number of a missed chord is open, so a hint has nothing on it. */
    static int topicOf(Finding finding) {
        return finding.kind() == Finding.Kind.MISSED_CHORD
                ? finding.cell()
                : finding.better().orElse(finding.cell());
    }
}
