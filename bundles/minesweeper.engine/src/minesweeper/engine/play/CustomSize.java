package minesweeper.engine.play;

import java.util.OptionalInt;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.text.TypedNumber;

/** What the fields for a custom size come to. As in the classic game, it mends a mine count that does not fit. */
public record CustomSize(BoardSize size, boolean minesMended) {
    /** Refuses a side out of range or a non-number, as {@link BoardSize#parse(String, String, String, Shape)} does. */
    public static CustomSize parse(String width, String height, String mines, Shape shape) {
        BoardSize empty = BoardSize.parse(width, height, "0", shape);
        OptionalInt count = TypedNumber.parse(mines);
        if (count.isPresent() && (count.getAsInt() < 0 || count.getAsInt() >= empty.cells())) {
            int mended = (empty.height() - 1) * (empty.width() - 1);
            return new CustomSize(empty.withMines(mended), true);
        }
        return new CustomSize(BoardSize.parse(width, height, mines, shape), false);
    }
}
