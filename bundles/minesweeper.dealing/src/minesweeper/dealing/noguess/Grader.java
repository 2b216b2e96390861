package minesweeper.dealing.noguess;

import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;

/** Measures how much reasoning boards of one size take. An instance is for one thread. */
public final class Grader {
    private final Layout layout;
    private final Rounds rounds;

    public Grader(BoardSize size) {
        layout = new Layout(size);
        rounds = new Rounds(layout, new Clearing(layout), () -> false);
    }

    /**
     * Returns the grade of a board from a starting cell. There is none if that is {@link Game#NO_CELL} or a mine, if a
     * guess is needed, or if a huge board is too tangled for a fixed budget of work.
     */
    public static Optional<Grade> gradeOf(Minefield field, int firstCell) {
        if (firstCell == Game.NO_CELL || field.isMine(firstCell)) {
            return Optional.empty();
        }
        Grader grader = new Grader(field.size());
        grader.layout.load(field);
        int firstSpot = grader.layout.spot(firstCell);
        int difficulty = grader.layout.hasCoinToss(firstSpot)
                ? Rounds.FAILED
                : grader.rounds.difficulty(firstSpot, Integer.MAX_VALUE);
        return Stream.of(Grade.values())
                .filter(grade -> difficulty >= Rounds.easiest(grade) && difficulty <= Rounds.hardest(grade))
                .findFirst();
    }

    /** Tells whether a board of this size has a grade from a safe cell. It stops as soon as the board is harder. */
    public boolean hasGrade(Minefield field, int firstCell, Grade grade) {
        layout.load(field);
        return rounds.hasGrade(layout.spot(firstCell), grade);
    }
}
