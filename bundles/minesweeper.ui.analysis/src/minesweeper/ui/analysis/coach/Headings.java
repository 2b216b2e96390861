package minesweeper.ui.analysis.coach;

import minesweeper.solver.coach.Finding;
import minesweeper.solver.coach.Pace.Stretch;
import minesweeper.solver.hints.Words;
import minesweeper.ui.analysis.Messages;
import org.eclipse.osgi.util.NLS;

/** The few words that stand for a moment, in the list and on the chart alike. */
final class Headings {
    private Headings() {}

    static String of(Finding finding) {
        return time(finding.timeMs()) + " · " + finding.kind().label();
    }

    static String of(Stretch stretch) {
        return NLS.bind(Messages.slowStretch, Words.seconds(stretch.fromMs()), Words.seconds(stretch.toMs()));
    }

    static String loss(Stretch stretch) {
        return NLS.bind(Messages.slowStretchLoss, stretch.solved(), Words.seconds(stretch.lostMs()));
    }

    static String time(long millis) {
        return NLS.bind(Messages.seconds, Words.seconds(millis));
    }
}
