package minesweeper.formats.parsing;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.formats.GameFile;

/** The characters that we write for a board or position. */
public final class GridText {
    private static final String BOARD_CELLS = ".*S";
    private static final int MINE = BOARD_CELLS.indexOf('*');
    private static final int START = BOARD_CELLS.indexOf('S');

    private static final String POSITION_CELLS = "012345678?F";

    private static final int EXCERPT_LENGTH = 40;

    private GridText() {}

    public static boolean looksLikeRow(String line) {
        return !line.isEmpty() && Math.max(count(line, BOARD_CELLS), count(line, POSITION_CELLS)) == line.length();
    }

    /** Tells whether a line could be a row with a few slips in it. */
    public static boolean resemblesRow(String line, int width) {
        return line.length() == width && 2 * Math.max(count(line, BOARD_CELLS), count(line, POSITION_CELLS)) > width;
    }

    private static long count(String line, String alphabet) {
        return line.chars()
                .filter(c -> alphabet.indexOf(Character.toUpperCase(c)) >= 0)
                .count();
    }

    /** Returns as much of a file's text as a message can quote, with nothing that a terminal would act on. */
    public static String excerpt(String text) {
        String start = text.length() > EXCERPT_LENGTH ? text.substring(0, EXCERPT_LENGTH) + "…" : text;
        return start.replaceAll("\\p{Cc}", "\uFFFD");
    }

    public static String text(GameFile.Board board) {
        Minefield field = board.minefield();
        byte[] values = new byte[field.size().cells()];
        if (board.startCell() != Game.NO_CELL) {
            values[board.startCell()] = (byte) START;
        }
        for (int mine : field.mineCells()) {
            values[mine] = (byte) MINE;
        }
        return text(field.size(), values, BOARD_CELLS);
    }

    public static String text(Position position) {
        return text(position.size(), position.values(), Position.SIGNS);
    }

    private static String text(BoardSize size, byte[] values, String alphabet) {
        StringBuilder text = new StringBuilder().append(size).append('\n');
        for (int cell = 0; cell < values.length; cell++) {
            text.append(alphabet.charAt(values[cell]));
            if (size.x(cell) == size.width() - 1) {
                text.append('\n');
            }
        }
        return text.toString();
    }
}
