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
import minesweeper.solver.hints.Place;
import minesweeper.solver.hints.Step;
import minesweeper.solver.hints.Words;

/** Why a game was lost: a first step that can stand alone, and then what the numbers showed before the click. */
final class LossReport {
    private static final Texts TEXTS = Texts.of(LossReport.class);

    private final Loss loss;
    private final Odds odds;
    private final BooleanSupplier cancelled;

    private LossReport(Loss loss, BooleanSupplier cancelled) {
        this.loss = loss;
        this.cancelled = cancelled;
        odds = Odds.of(loss.before(), cancelled);
    }

    /** Has no steps if the game hit no mine, or if cancelled. */
    static Explanation of(Recording recording, Guesses guesses, BooleanSupplier cancelled) {
        return Loss.of(recording, cancelled)
                .map(loss -> new LossReport(loss, cancelled).explain(recording, guesses))
                .orElse(Explanation.NONE);
    }

    private Explanation explain(Recording recording, Guesses guesses) {
        Optional<Hint> warning =
                odds instanceof Odds.Proven proven ? loss.warning(proven, cancelled) : Optional.empty();
        if (!loss.wrongFlags().isEmpty()) {
            Explanation guessed = odds instanceof Odds.Exact
                    ? Explanation.of(Step.of(TEXTS, "lossFlagGuessed").showing(Mark.SUBJECT.on(loss.wrongFlags())))
                    : Explanation.NONE;
            return loss.blame().then(warning.map(this::proof).orElse(guessed));
        }
        Optional<Finding> verdict = Coach.verdict(recording, guesses, cancelled);
        if (verdict.isPresent() && verdict.get().kind() == Finding.Kind.SLIP) {
            return Explanation.of(Remarks.of(verdict.get()))
                    .then(warning.map(this::proof).orElse(Explanation.NONE));
        }
        if (warning.isPresent()) {
            Place mine = Mark.SUBJECT.on(warning.get().cell());
            return Explanation.of(Step.of(TEXTS, "lossCertainMine", mine)).then(proof(warning.get()));
        }
        return verdict.map(found -> guess(found, guesses))
                .orElseGet(() -> Explanation.of(Step.of(TEXTS, "lossUnexplained")));
    }

    /** A rule for guesses may have put the mine there, which only the coach's longer words say. */
    private Explanation guess(Finding verdict, Guesses guesses) {
        Explanation remark = Explanation.of(Remarks.of(verdict));
        if (odds instanceof Odds.Proven proven && verdict.better().stream().anyMatch(proven::isSafe)) {
            Hint safe = Hints.simplest(
                    loss.before(), proven, verdict.better().stream().toArray(), cancelled);
            if (guesses == Guesses.REAL && odds instanceof Odds.Exact exact) {
                String risk = Words.percent(exact.probability(verdict.cell()));
                remark = Explanation.of(Step.of(TEXTS, "lossNeedlessGuess", Mark.SAFE.on(safe.cell()), risk)
                        .showing(Mark.SUBJECT.on(verdict.cells())));
            }
            return remark.then(proof(safe));
        }
        return verdict.kind() == Finding.Kind.FORCED_GUESS ? remark.then(Step.of(TEXTS, "lossBadLuck")) : remark;
    }

    private Explanation proof(Hint hint) {
        return hint.reason(cancelled).showing(Mark.SUBJECT.on(hint.cell()));
    }
}
