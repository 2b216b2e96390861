package minesweeper.engine.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumeralsTest {
    @ParameterizedTest
    @CsvSource({"0, 0.000", "7, 0.007", "1500, 1.500", "99999000, 99999.000"})
    void aTimeShowsEveryMillisecond(long timeMs, String text) {
        assertEquals(text, Numerals.seconds(timeMs));
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.125, 13%", "1.5, 150%"})
    void aShareIsAWholePercentage(double share, String text) {
        assertEquals(text, Numerals.percent(share));
    }
}
