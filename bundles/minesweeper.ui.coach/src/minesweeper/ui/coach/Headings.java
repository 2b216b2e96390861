package minesweeper.ui.coach;

import minesweeper.coach.Finding;
import minesweeper.coach.Pace.Stretch;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** The few words that stand for a moment, in the list and on the chart alike. */
final class Headings {
    private static final Texts TEXTS = Texts.of(Headings.class);

    private Headings() {}

    static String of(Finding finding) {
        return time(finding.timeMs()) + " · " + finding.kind().label();
    }

    static String of(Stretch stretch) {
        return TEXTS.get("slowStretch", Words.seconds(stretch.fromMs()), Words.seconds(stretch.toMs()));
    }

    static String loss(Stretch stretch) {
        return TEXTS.get("slowStretchLoss", stretch.solved(), Words.seconds(stretch.lostMs()));
    }

    static String time(long millis) {
        return TEXTS.get("seconds", Words.seconds(millis));
    }
}
