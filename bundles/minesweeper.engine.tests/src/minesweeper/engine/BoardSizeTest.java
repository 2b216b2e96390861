package minesweeper.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import minesweeper.engine.play.CustomSize;
import minesweeper.engine.play.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardSizeTest {
    @ParameterizedTest
    @ValueSource(strings = {"expert", " Expert ", "30x16/99", "30X16/99", "30 × 16 / 99", "３０ｘ１６／９９"})
    void aLevelIsReadAsPeopleTypeIt(String level) {
        assertEquals(new BoardSize(30, 16, 99), BoardSize.parse(level));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0x9/1 | The width must be a whole number from 1 to 1000, not \"0\".",
                "10000x10000/100000 | The width must be a whole number from 1 to 1000, not \"10000\".",
                "9x99999999999/1 | The height must be a whole number from 1 to 1000, not \"99999999999\".",
                "9x9.5/1 | The height must be a whole number from 1 to 1000, not \"9.5\".",
                "10x10/100 | The number of mines must be a whole number from 0 to 99, not \"100\".",
                "10x10/-1 | The number of mines must be a whole number from 0 to 99, not \"-1\".",
                "10x10/many | The number of mines must be a whole number from 0 to 99, not \"many\"."
            })
    void aRefusalNamesTheRange(String level, String message) {
        assertEquals(
                message,
                assertThrows(IllegalArgumentException.class, () -> BoardSize.parse(level))
                        .getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "60", "99999999999"})
    void theCustomDialogMendsAMineCountThatDoesNotFit(String mines) {
        assertEquals(new CustomSize(new BoardSize(10, 6, 45), true), CustomSize.parse("10", "6", mines, Shapes.SQUARE));
    }

    @Test
    void theCustomDialogLeavesACountThatFitsAndRefusesANonNumber() {
        assertEquals(new CustomSize(new BoardSize(10, 6, 59), false), CustomSize.parse("10", "6", "59", Shapes.SQUARE));
        assertThrows(IllegalArgumentException.class, () -> CustomSize.parse("10", "6", "some", Shapes.SQUARE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "100000", "", "ten"})
    void aTimeLimitOutOfRangeIsRefused(String seconds) {
        String message = assertThrows(IllegalArgumentException.class, () -> Rules.parseTimeLimit(seconds))
                .getMessage();
        assertTrue(message.contains("1 to 99999"), message);
    }

    @Test
    void aMineCannotLieOffTheBoardOrBeListedTwice() {
        assertThrows(IllegalArgumentException.class, () -> Minefield.of(3, 3, 9));
        assertThrows(IllegalArgumentException.class, () -> Minefield.of(3, 3, 4, 4));
    }
}
