package minesweeper.formulas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.OptionalDouble;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Clicks;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
    private static final BoardStats BOARD = new BoardStats(30, 4, 5, 24);
    private static final GameStats GAME = new GameStats(
            BoardSize.BEGINNER, Status.CLEARED, 12_500, BOARD, 30, new Clicks(20, 8, 12, 35), 7, 900, true, false);

    private static Formula formula(String expression) {
        return Formula.parse("x", expression);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bbbv / zini                    | 1.250
            BBBV - Zini                    | 6
            left + right * 2 - double      | 24
            (clicks - ce) / seconds        | 0.400
            （ｂｂｂｖ＋２）÷４            | 8.000
            -2^2 + 2^3^2                   | 508.000
            flags² % 10                    | 9.000
            max(left, right, 25) + abs(-1) | 26
            sqrt(width * height) / mines   | 0.900
            floor(clicksPerSecond)         | 3
            3*2^-1                         | 1.500
            2^-1*3                         | 1.500
            2^-3^0 - -2^2                  | 4.500
            10³                            | 1000.000
            -10⁻¹ + 2¹⁰                    | 1023.900
            2²^3                           | 64.000
            log₁₀(100) + .5 + 5. + 1E+1    | 17.500
            100 / 10 / 5 - 1 - 1           | 0.000
            -0 * bbbv                      | 0
            """)
    void aFormulaIsArithmeticOverTheMeasures(String expression, String shown) {
        assertEquals(shown, formula(expression).format(GAME, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / 0", "1 / (1 / 0)", "sqrt(-1)", "9^9^9^9", "1e999999999 + 1", "stnb^0", "min(stnb, 1)"})
    void whatHasNoValueGivesNone(String expression) {
        assertEquals(OptionalDouble.empty(), formula(expression).of(GAME));
    }

    @Test
    void aBoardAloneHasOnlyTheFormulasOverItsOwnMeasures() {
        assertEquals(OptionalDouble.of(1.25), formula("bbbv / zini").of(BoardSize.BEGINNER, BOARD));
        assertEquals(OptionalDouble.empty(), formula("bbbv / clicks").of(BoardSize.BEGINNER, BOARD));
    }

    @Test
    void oneHiddenMeasureHidesTheWholeFormula() {
        assertFalse(formula("(left + right + double + flags + path + mines) / seconds")
                .isHiddenInPlay());
        assertTrue(formula("clicks + 0 * abs(bbbv)").isHiddenInPlay());
        // An effective right click would tell that the flag is on a mine.
        assertTrue(formula("ce").isHiddenInPlay());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                    | Type a formula
            bbbv /                | not finished
            (bbbv                 | brackets do not pair up
            bbbv)                 | brackets do not pair up
            bbbv zini             | is missing between
            2 bbbv                | is missing between
            2(3)                  | is missing between
            2²3                   | is missing between
            1½                    | "½" cannot be used
            10₂                   | "₂" cannot be used
            2①                    | "①" cannot be used
            2ᵉ3                   | is missing between
            1,5                   | "," does not belong at character 2
            speed * 2             | There is no figure called "speed"
            random()              | "random" cannot be used
            fact(99999999)        | "fact" cannot be used
            exec(1)               | "exec" cannot be used
            bbbv > 1              | ">" cannot be used
            bbbv & 1              | "&" cannot be used
            sqrt(1, 2)            | too many or too few
            1 + * 2               | "*" does not belong at character 5
            """)
    void aBadFormulaIsExplained(String expression, String part) {
        String message = assertThrows(IllegalArgumentException.class, () -> formula(expression))
                .getMessage();
        assertTrue(message.contains(part), message);
    }

    @Test
    void theDeepestFormulaWithinTheLimitWorksAndALongerOneIsRefused() {
        assertEquals(
                OptionalDouble.of(1),
                formula("(".repeat(249) + "1" + ")".repeat(249)).of(GAME));
        assertEquals(OptionalDouble.of(250), formula("1" + "+1".repeat(249)).of(GAME));
        assertThrows(IllegalArgumentException.class, () -> formula("1" + "+1".repeat(250)));
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "bbbv", "9", "1e9", ".", "0x1F", "+", "-", "*", "/", "^", "%", "(", ")", ",", "min(", "sqrt(",
                        "if(", "[", "\"", "!", " ", "雷")
                .list()
                .ofMaxSize(9)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "11", tries = 5000)
    void anyTextGivesAFiniteValueOrNoneOrARefusalInWords(@ForAll("scraps") String expression) {
        try {
            assertTrue(Double.isFinite(formula(expression).of(GAME).orElse(0)));
        } catch (IllegalArgumentException refusal) {
            assertEquals(IllegalArgumentException.class, refusal.getClass());
            assertTrue(refusal.getMessage().endsWith("."), refusal.getMessage());
        }
    }
}
