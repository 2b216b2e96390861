package minesweeper.scan.extent;

import java.util.List;
import java.util.OptionalInt;
import minesweeper.engine.BoardSize;

/** The sizes that a whole board is likely to have. */
public final class StandardSizes {
    /** The levels of the classic game, old and new, and of Google's. */
    private static final List<BoardSize> STANDARD = List.of(
            BoardSize.BEGINNER,
            BoardSize.INTERMEDIATE,
            BoardSize.EXPERT,
            new BoardSize(8, 8, 10),
            new BoardSize(10, 8, 10),
            new BoardSize(18, 14, 40),
            new BoardSize(24, 20, 99));

    private StandardSizes() {}

    /** Returns the usual mine count of a board of this size, upright or on its side. */
    public static OptionalInt mines(int width, int height) {
        return STANDARD.stream()
                .filter(size -> size.width() == Math.max(width, height) && size.height() == Math.min(width, height))
                .mapToInt(BoardSize::mines)
                .findFirst();
    }
}
