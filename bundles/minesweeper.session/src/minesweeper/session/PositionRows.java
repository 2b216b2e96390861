package minesweeper.session;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;

/** A position on one line: rows of {@code 0-8 ? F}, joined by {@code /}. */
public final class PositionRows {
    /** Each at the index of the value that it stands for. */
    private static final String SIGNS = "012345678?F";

    private PositionRows() {}

    public static String of(Position position) {
        BoardSize size = position.size();
        StringBuilder rows = new StringBuilder(size.cells() + size.height());
        for (int cell = 0; cell < size.cells(); cell++) {
            if (cell > 0 && size.x(cell) == 0) {
                rows.append('/');
            }
            rows.append(SIGNS.charAt(position.value(cell)));
        }
        return rows.toString();
    }

    public static Position parse(BoardSize size, String rows) {
        String signs = rows.replace("/", "");
        byte[] values = new byte[signs.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) SIGNS.indexOf(signs.charAt(cell));
        }
        return new Position(size, values);
    }
}
