package minesweeper.solver.hints;

import java.util.List;

/** What a step of an explanation says of a cell. Each is drawn in a shape of its own. */
public enum Mark {
    /** The number to look at. */
    NUMBER,
    /** The cells in which a number has its mines. */
    CELLS,
    /** The cells that two numbers share. */
    SHARED,
    MINE,
    SAFE,
    /** A mine only for as long as something is supposed. */
    IF_MINE,
    IF_SAFE,
    /** A cell to try, though it is not certain. */
    GUESS,
    /** The cell that a remark is about, such as that of a wrong move. */
    SUBJECT;

    public Place on(int cell) {
        return on(List.of(cell));
    }

    public Place on(List<Integer> cells) {
        return new Place(this, cells.stream().sorted().toList());
    }
}
