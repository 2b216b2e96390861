package minesweeper.ui.assist.hints;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import minesweeper.coach.Coach;
import minesweeper.coach.Finding;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Recording;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Loss;
import minesweeper.solver.hints.Words;
import minesweeper.ui.assist.marks.Marks;
import minesweeper.ui.assist.marks.Marks.Role;

/**
 * Why a game was lost, in marks and words.
 *
 * @param verdict the coach's word on the click, if no wrong flag is to blame
 * @param proof what the numbers showed before the click, if that was asked for and they showed anything
 * @param moral what there is to say in its place
 */
record LossReport(Loss loss, Optional<Finding> verdict, Optional<Hint> proof, Optional<String> moral) {
    private static final Texts TEXTS = Texts.of(LossReport.class);

    /** Finds what is said unasked, which leaves out the reasoning. */
    static Optional<LossReport> brief(Recording recording, Guesses guesses, BooleanSupplier cancelled) {
        return Loss.of(recording, cancelled).map(loss -> {
            Optional<Finding> verdict =
                    loss.wrongFlags().isEmpty() ? Coach.verdict(recording, guesses, cancelled) : Optional.empty();
            return new LossReport(loss, verdict, Optional.empty(), Optional.empty());
        });
    }

    LossReport inFull(BooleanSupplier cancelled) {
        if (!(Odds.of(loss.before(), cancelled) instanceof Odds.Proven odds)) {
            return this;
        }
        Optional<Hint> warning = loss.warning(odds, cancelled);
        if (warning.isPresent()) {
            return new LossReport(loss, Optional.empty(), warning, Optional.empty());
        }
        Optional<Hint> safeCell = verdict.map(Finding::better)
                .filter(better -> better.stream().anyMatch(odds::isSafe))
                .map(better ->
                        Hints.simplest(loss.before(), odds, better.stream().toArray(), cancelled));
        return new LossReport(loss, verdict, safeCell, moral(odds));
    }

    private Optional<String> moral(Odds.Proven odds) {
        if (odds instanceof Odds.Exact && !loss.wrongFlags().isEmpty()) {
            return Optional.of(TEXTS.get("lossFlagGuessed"));
        }
        return verdict.filter(finding -> finding.kind() == Finding.Kind.FORCED_GUESS)
                .map(forced -> TEXTS.get("lossBadLuck"));
    }

    /** Adds its marks, and returns the words that go with them. */
    String tell(Marks marks, BiFunction<Finding, Marks, String> coach) {
        List<String> sentences = new ArrayList<>();
        proof.ifPresent(hint -> hint.numbersToMark().forEach(number -> marks.add(number, Role.EVIDENCE)));
        proof.ifPresent(hint -> marks.add(hint.cell(), hint.kind() == Hint.Kind.SAFE ? Role.SAFE : Role.SUBJECT));
        loss.misleadingNumber().ifPresent(number -> marks.add(number, Role.EVIDENCE));
        loss.wrongFlags().forEach(flag -> marks.add(flag, Role.SUBJECT));
        loss.blame(marks::name).ifPresent(sentences::add);
        if (!sentences.isEmpty() && proof.isPresent()) {
            sentences.add(TEXTS.get("lossHowToTell"));
        }
        verdict.ifPresent(finding -> sentences.add(coach.apply(finding, marks)));
        if (sentences.isEmpty()) {
            sentences.add(proof.isPresent() ? TEXTS.get("lossShown") : TEXTS.get("lossUnexplained"));
        }
        proof.ifPresent(hint -> sentences.add(hint.reason(marks::name)));
        moral.ifPresent(sentences::add);
        return Words.sentences(sentences);
    }

    /** Returns the cell that has to be in sight, unless the coach chooses it. */
    OptionalInt subject() {
        return proof.map(hint -> OptionalInt.of(hint.cell())).orElseGet(loss::misleadingNumber);
    }
}
