package minesweeper.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ScanTest {
    @Test
    void anExpertBoardOnItsSideHas99Mines() {
        assertEquals(OptionalInt.of(99), Scan.standardMines(16, 30));
    }
}
