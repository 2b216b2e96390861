package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import org.junit.jupiter.api.Test;

class NextCellTest {
    private static final Position COVERED = Position.covered(new BoardSize(4, 3, 2));

    @Test
    void itGoesRoundTheNeighboursOfTheNumbersInReadingOrderAndSkipsFlags() {
        Position position = COVERED.with(3, 1).with(8, 1).with(6, Position.FLAGGED);
        assertEquals(
                List.of(0, 2, 4, 5, 7, 9, 2),
                Stream.iterate(0, cell -> NextCell.after(position, cell).orElseThrow())
                        .limit(7)
                        .toList());
    }

    @Test
    void itStaysOnTheOnlySuchCell() {
        Position position = COVERED.with(0, 2).with(1, Position.FLAGGED).with(4, Position.FLAGGED);
        assertEquals(OptionalInt.of(5), NextCell.after(position, 5));
    }

    @Test
    void thereIsNoneBeforeTheFirstClick() {
        assertEquals(OptionalInt.empty(), NextCell.after(COVERED, 0));
    }
}
