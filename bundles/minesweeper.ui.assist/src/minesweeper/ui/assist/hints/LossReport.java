package minesweeper.ui.assist.hints;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Loss;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Step;

/**
 * Why a game was lost.
 *
 * @param verdict the coach's word on the click, if no wrong flag is to blame
 */
record LossReport(Loss loss, Optional<Finding> verdict) {
    private static final Texts TEXTS = Texts.of(LossReport.class);

    static Optional<LossReport> of(Recording recording, Guesses guesses, BooleanSupplier cancelled) {
        return Loss.of(recording, cancelled)
                .map(loss -> new LossReport(
                        loss,
                        loss.wrongFlags().isEmpty() ? Coach.verdict(recording, guesses, cancelled) : Optional.empty()));
    }

    /** Returns the one step that is shown unasked. */
    Explanation brief() {
        return loss.wrongFlags().isEmpty()
                ? Explanation.of(verdict.map(Remarks::of).orElseGet(() -> Step.of(TEXTS, "lossUnexplained")))
                : loss.blame();
    }

    /** Returns the steps that follow the brief one: what the numbers showed before the click, or else the moral. */
    Explanation reasoning(BooleanSupplier cancelled) {
        if (!(Odds.of(loss.before(), cancelled) instanceof Odds.Proven odds)) {
            return Explanation.NONE;
        }
        Optional<Hint> proof = loss.warning(odds, cancelled)
                .or(() -> verdict.map(Finding::better)
                        .filter(better -> better.stream().anyMatch(odds::isSafe))
                        .map(better -> Hints.simplest(
                                loss.before(), odds, better.stream().toArray(), cancelled)));
        if (proof.isPresent()) {
            return proof.get()
                    .reason(cancelled)
                    .showing(Mark.SUBJECT.on(proof.get().cell()));
        }
        if (odds instanceof Odds.Exact && !loss.wrongFlags().isEmpty()) {
            return Explanation.of(Step.of(TEXTS, "lossFlagGuessed").showing(Mark.SUBJECT.on(loss.wrongFlags())));
        }
        return verdict.filter(finding -> finding.kind() == Finding.Kind.FORCED_GUESS)
                .map(forced -> Explanation.of(Step.of(TEXTS, "lossBadLuck")))
                .orElse(Explanation.NONE);
    }
}
