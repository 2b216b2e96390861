package minesweeper.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import org.junit.jupiter.api.Test;

class UnconfirmedTest {
    /** The zero on the left proves the cells under it, and the one on the right those under that. */
    private static final List<String> ROWS = List.of("0????0", "??????", "??????");

    @Test
    void aCellIsUnconfirmedOnlyIfItsProofNeedsADoubtedOne() {
        assertEquals("{1, 6, 7}", unconfirmed(4, ROWS, 0));
        assertEquals("{}", unconfirmed(4, ROWS, 15));
        assertEquals("{}", unconfirmed(4, ROWS));
    }

    @Test
    void aDoubtedCellIsNeverConfirmedAsSafe() {
        assertEquals("{1}", unconfirmed(4, ROWS, 1));
    }

    @Test
    void aDoubtAlsoShakesWhatTheNumberOfMinesProves() {
        assertEquals("{2, 3}", unconfirmed(1, List.of("1F??"), 3));
    }

    private static String unconfirmed(int mines, List<String> rows, Integer... doubted) {
        String signs = String.join("", rows);
        byte[] values = new byte[signs.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) Position.SIGNS.indexOf(signs.charAt(cell));
        }
        Position position = new Position(new BoardSize(rows.get(0).length(), rows.size(), mines), values);
        Odds.Proven odds = (Odds.Proven) Odds.of(position, () -> false);
        return Unconfirmed.cells(position, odds, Set.of(doubted), () -> false).toString();
    }
}
