package minesweeper.dealing.noguess;

import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Grade;

/** Where a search for a grade is known to succeed in good time. The limits are measured, and lean to the safe side. */
final class OfferedGrades {
    /** With fewer neighbours than this, numbers overlap so little that chains of them are rare. */
    private static final int MANY_NEIGHBOURS = 8;

    private static final double MOST_DENSITY = 0.5;

    private OfferedGrades() {}

    static boolean includes(BoardSize size, Grade grade) {
        if (grade == Grade.EASY) {
            return true;
        }
        if (size.mines() == 0 || size.cells() - size.mines() == 1) {
            return false;
        }
        if (size.isSquare()) {
            return grade != Grade.EVIL || size.mines() > 1;
        }
        boolean many = size.shape().mostNeighbours() >= MANY_NEIGHBOURS;
        return size.mines() <= MOST_DENSITY * size.cells()
                && switch (grade) {
                    case EASY, HARD -> hasAtLeast(size, 3, 25, 1);
                    case MEDIUM -> hasAtLeast(size, 4, 49, 8);
                    case EVIL -> many ? hasAtLeast(size, 5, 81, 10) : hasAtLeast(size, 8, 256, 40);
                };
    }

    private static boolean hasAtLeast(BoardSize size, int side, int cells, int mines) {
        return Math.min(size.width(), size.height()) >= side && size.cells() >= cells && size.mines() >= mines;
    }
}
