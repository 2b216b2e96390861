package minesweeper.ui.board.chooser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.dealing.noguess.GradedDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.chooser.ChoiceRow.Option;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.extensions.Judges;
import org.eclipse.swt.widgets.Composite;

/** The rows for board type, grade and guesses. Those that need the analysis feature are left out without it. */
final class DealingFields {
    private static final Texts TEXTS = Texts.of(DealingFields.class);

    private final ChoiceRow<Dealing> type;
    private final Optional<ChoiceRow<Dealing>> grade;
    private final Optional<ChoiceRow<Guesses>> guesses;

    DealingFields(Composite grid, Dealing shown, Runnable changed) {
        List<Option<Dealing>> types = Dealers.all().stream()
                .map(way -> new Option<>(way, Dealers.name(way), Dealers.description(way)))
                .toList();
        type = new ChoiceRow<>(grid, TEXTS.get("boardType"), types, () -> {
            followType();
            changed.run();
        });
        grade = Dealers.all().contains(Dealing.NO_GUESS)
                ? Optional.of(new ChoiceRow<>(grid, TEXTS.get("difficulty"), grades(), changed))
                : Optional.empty();
        List<Option<Guesses>> rules = Stream.of(Guesses.values())
                .map(rule -> new Option<>(rule, rule.label(), rule.explanation()))
                .toList();
        guesses = Judges.isAvailable()
                ? Optional.of(new ChoiceRow<>(grid, TEXTS.get("guesses"), rules, changed))
                : Optional.empty();
        guesses.ifPresent(row -> row.show(shown.guesses()));
        showBoardType(shown);
    }

    Dealing value() {
        Dealing way = isNoGuess() ? grade.map(ChoiceRow::value).orElse(Dealing.NO_GUESS) : type.value();
        return way.with(guesses.map(ChoiceRow::value).orElse(Guesses.REAL));
    }

    /** Leaves the guesses as they are, since no level has its own. */
    void showBoardType(Dealing way) {
        type.show(way.plain());
        grade.ifPresent(row -> row.show(way.with(Guesses.REAL)));
        followType();
    }

    /** Offers only the board types and grades that a level can give. */
    void offerFor(BoardSize size) {
        List<Dealing> types = Dealers.all(size.shape());
        List<Grade> given = GradedDealer.gradesFor(size);
        type.offer(way -> types.contains(way) && !(way.equals(Dealing.NO_GUESS) && given.isEmpty()));
        type.disableBecause("");
        grade.ifPresent(
                row -> row.offer(way -> way.askedGrade().map(given::contains).orElse(true)));
        followType();
    }

    private boolean isNoGuess() {
        return type.value().equals(Dealing.NO_GUESS);
    }

    private void followType() {
        grade.ifPresent(row -> row.disableBecause(isNoGuess() ? "" : TEXTS.get("gradeNeedsNoGuess")));
    }

    private static List<Option<Dealing>> grades() {
        return List.of(
                new Option<>(Dealing.NO_GUESS, TEXTS.get("gradeAny"), TEXTS.get("gradeAnyExplained")),
                graded(Grade.EASY, TEXTS.get("gradeEasy")),
                graded(Grade.MEDIUM, TEXTS.get("gradeMedium")),
                graded(Grade.HARD, TEXTS.get("gradeHard")),
                graded(Grade.EVIL, TEXTS.get("gradeEvil")));
    }

    private static Option<Dealing> graded(Grade grade, String explanation) {
        return new Option<>(Dealing.graded(grade), grade.label(), explanation);
    }
}
