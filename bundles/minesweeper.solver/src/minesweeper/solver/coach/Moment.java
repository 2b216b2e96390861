package minesweeper.solver.coach;

import java.util.OptionalInt;

/** When and where a click was made. */
record Moment(long timeMs, int inputIndex, int cell) {
    Finding finding(Finding.Kind kind, String text, OptionalInt better) {
        return new Finding(timeMs, inputIndex, cell, kind, text, better);
    }

    Finding finding(Finding.Kind kind, String text) {
        return finding(kind, text, OptionalInt.empty());
    }
}
