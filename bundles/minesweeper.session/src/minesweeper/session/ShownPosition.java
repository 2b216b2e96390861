package minesweeper.session;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;

/** A position that was analysed, as {@link PositionRows}. It may be of a known board that is played only later. */
record ShownPosition(String rows) {
    static final Pattern FORM = Pattern.compile("[0-8?F/]+");

    /** With fewer numbers, a position could fit a board by luck. */
    private static final int FEWEST_OPENED = 8;

    /** Far more than any daily board has, and little enough to keep for good. */
    private static final int MOST_CELLS = 2500;

    static Optional<ShownPosition> of(Position position) {
        int cells = position.size().cells();
        boolean telling = cells <= MOST_CELLS
                && IntStream.range(0, cells).filter(position::isOpen).count() >= FEWEST_OPENED;
        return telling ? Optional.of(new ShownPosition(PositionRows.of(position))) : Optional.empty();
    }

    boolean fits(Minefield mines) {
        BoardSize size = mines.size();
        // The length also tells a line that a crash has cut short.
        if (rows.length() != size.cells() + size.height() - 1 || rows.split("/").length != size.height()) {
            return false;
        }
        Position position = PositionRows.parse(size, rows);
        return IntStream.range(0, size.cells())
                .filter(position::isOpen)
                .allMatch(cell -> !mines.isMine(cell) && mines.number(cell) == position.value(cell));
    }
}
