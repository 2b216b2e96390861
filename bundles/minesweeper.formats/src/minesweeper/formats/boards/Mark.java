package minesweeper.formats.boards;

import java.util.Arrays;
import minesweeper.engine.Position;

/** The kinds of character that people write for a cell. What a dot or a star means depends on the whole grid. */
enum Mark {
    NUMBER("012345678"),
    DOT(".·"),
    STAR("*💣💥"),
    START("S"),
    COVERED("?HXU#_-■□█▓▒░◼◻⬜❓–—"),
    FLAG("F!⚑🚩"),
    UNKNOWN("");

    /** Besides white space. The last two make a digit a keycap emoji. */
    private static final String BETWEEN_CELLS = ",;|\"'、\uFE0F\u20E3";

    private static final Mark[] ALL = values();

    private final String signs;

    Mark(String signs) {
        this.signs = signs;
    }

    /** As {@link #of(int)}, on a board whose numbers go up to the given one. */
    static Mark of(int sign, int highest) {
        int number = number(sign);
        if (number < 0 || number >= Position.COVERED) {
            return of(sign);
        }
        return number <= highest ? NUMBER : UNKNOWN;
    }

    /** Returns the value of a {@link #NUMBER}. */
    static int number(int sign) {
        return Position.SIGNS.indexOf(Character.toLowerCase(sign));
    }

    static Mark of(int sign) {
        int upper = Character.toUpperCase(sign);
        for (Mark mark : ALL) {
            if (mark.signs.indexOf(upper) >= 0) {
                return mark;
            }
        }
        return UNKNOWN;
    }

    /** Returns a code point for each cell of a row. */
    static int[] signs(String row) {
        return row.codePoints()
                .filter(sign -> !Character.isWhitespace(sign) && BETWEEN_CELLS.indexOf(sign) < 0)
                .toArray();
    }

    static int known(int[] signs) {
        return (int) Arrays.stream(signs).filter(sign -> of(sign) != UNKNOWN).count();
    }

    static boolean isMostlyCells(String line) {
        int[] signs = signs(line);
        return 2 * known(signs) > signs.length;
    }
}
