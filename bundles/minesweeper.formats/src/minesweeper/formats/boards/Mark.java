package minesweeper.formats.boards;

import java.util.Arrays;

/** The kinds of character that people write for a cell. What a dot or a star means depends on the whole grid. */
enum Mark {
    NUMBER("012345678"),
    DOT(".·"),
    STAR("*💣💥"),
    START("S"),
    COVERED("?HXU#_-■□█▓▒◼◻⬜❓–—"),
    FLAG("F!⚑🚩"),
    UNKNOWN("");

    /** Besides white space. The last two make a digit a keycap emoji. */
    private static final String BETWEEN_CELLS = ",;|\"'、\uFE0F\u20E3";

    private static final Mark[] ALL = values();

    private final String signs;

    Mark(String signs) {
        this.signs = signs;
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
}
