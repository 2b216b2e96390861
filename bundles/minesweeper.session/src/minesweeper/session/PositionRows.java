package minesweeper.session;

import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;

/** A position on one line: rows of {@link Position#SIGNS}, joined by {@code /}. */
public final class PositionRows {

    private PositionRows() {}

    public static String of(Position position) {
        BoardSize size = position.size();
        StringBuilder rows = new StringBuilder(size.cells() + size.height());
        for (int cell = 0; cell < size.cells(); cell++) {
            if (cell > 0 && size.x(cell) == 0) {
                rows.append('/');
            }
            rows.append(Position.SIGNS.charAt(position.value(cell)));
        }
        return rows.toString();
    }

    public static Position parse(BoardSize size, String rows) {
        String signs = rows.replace("/", "");
        byte[] values = new byte[signs.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) Position.SIGNS.indexOf(signs.charAt(cell));
        }
        return new Position(size, values);
    }
}
