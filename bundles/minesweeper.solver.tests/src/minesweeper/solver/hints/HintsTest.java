package minesweeper.solver.hints;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.BruteForce;
import minesweeper.solver.Odds;
import minesweeper.solver.Positions;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;
import minesweeper.solver.hints.Hint.Kind;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static Position position(int mines, String... rows) {
        String cells = String.join("", rows);
        byte[] values = new byte[cells.length()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (byte) Position.SIGNS.indexOf(cells.charAt(cell));
        }
        return new Position(new BoardSize(rows[0].length(), rows.length, mines), values);
    }

    private static Odds.Proven odds(Position position) {
        return (Odds.Proven) Odds.of(position, () -> false);
    }

    private static Optional<Hint> find(Position position) {
        return Hints.find(position, odds(position), () -> false);
    }

    private static Hint hint(int mines, String... rows) {
        return find(position(mines, rows)).orElseThrow();
    }

    @Test
    void aNumberWithNoCellToSpareShowsAMine() {
        Hint hint = hint(2, "01???");
        assertEquals(Kind.MINE, hint.kind());
        assertEquals("The 1 at (1,0) touches only one covered cell, so (2,0) is a mine.", hint.text());
    }

    @Test
    void aFlaggedMineIsPartOfTheNextProofButIsNotExplainedAgain() {
        Hint hint = hint(2, "1F1???");
        assertEquals(3, hint.cell());
        assertEquals(List.of(0, 2), hint.because());
        assertEquals("The 1 at (2,0) already has its mine at (1,0), so (3,0) is safe.", hint.text());
    }

    @Test
    void aPlayerIsLedToASafeCellRatherThanToAnotherMine() {
        assertEquals(Kind.SAFE, forPlayer(position(3, "1F1???10")).kind());
        assertEquals(Kind.MINE, hint(3, "1F1???10").kind());
        assertEquals(
                "The 1 at (0,0) touches only one covered cell, so (1,0) is a mine. "
                        + "The 1 at (2,0) already has its mine at (1,0), so (3,0) is safe.",
                forPlayer(position(2, "1?1???")).text());
    }

    @Test
    void aHintedMineEndsWithWhatToDo() {
        Explanation advice = forPlayer(position(2, "01???")).advice(() -> false);
        assertEquals(
                "Put a flag on B, and leave it covered.",
                advice.sentence(advice.steps().size() - 1));
    }

    private static Hint forPlayer(Position position) {
        return Hints.forPlayer(position, odds(position), 0, Start.SAFE, () -> false)
                .orElseThrow();
    }

    @Test
    void aFlagProvesNothing() {
        assertEquals(Kind.GUESS, hint(1, "F1?").kind());
    }

    @Test
    void aFlagOnASafeCellComesBeforeAnySimplerHint() {
        Hint hint = hint(2, "1?1F??");
        assertEquals(3, hint.cell());
        assertTrue(hint.text().startsWith("The flag at (3,0) is wrong."), hint.text());
    }

    @Test
    void knownPatternsAreNamed() {
        assertEquals(Pattern.ONE_ONE, hint(2, "????", "1111", "0000").pattern());
        Position wall = position(3, "??????", "112221", "000000");
        assertEquals(
                Pattern.ONE_TWO,
                Hints.simplest(wall, odds(wall), new int[] {3}, () -> false).pattern());
        assertEquals(Pattern.ONE_TWO_ONE, hint(2, "?????", "11211", "00000").pattern());
        assertEquals(
                Pattern.ONE_TWO_TWO_ONE,
                hint(4, "????????", "11122111", "00000000").pattern());
    }

    @Test
    void aPatternIsNamedAfterKnownMinesAreSubtracted() {
        Position position = position(3, "?????", "12321", "01F10", "01110");
        Hint hint = Hints.simplest(position, odds(position), new int[] {1}, () -> false);
        assertTrue(
                hint.text()
                        .endsWith(
                                "The numbers read 2-3-2, but subtract the mine at (2,2) and they are the 1-2-1 pattern."),
                hint.text());
    }

    @Test
    void theMineCountIsUsedWhereNumbersAloneProveNothing() {
        Hint hint = hint(1, "?1???");
        assertEquals(3, hint.cell());
        assertEquals(List.of(1), hint.because());
        assertTrue(hint.usesMineCount());
    }

    private static Position endGame(String lastRow) {
        return position(
                10,
                "1110001??",
                "1F10001??",
                "11100123?",
                "000002F??",
                "000002F31",
                "000001110",
                "112111121",
                "1F2F22F2F",
                lastRow);
    }

    @Test
    void aCountingHintSpeaksOfTheCounterAndMarksNoFinishedNumber() {
        Position position = endGame("1122F2121");
        Hint hint = find(position).orElseThrow();
        assertEquals(
                "The counter shows 2 mines left. The 3 at (7,2) has one mine at (6,3), so it needs 2 more in its other 5 cells."
                        + " That leaves no mine for (7,0), so it is safe.",
                hint.text());
        assertEquals(
                List.of(position.size().cell(7, 2)), hint.reason(() -> false).numbers());
    }

    @Test
    void aCountingHintAllowsForFlagsThatAreMissingOrInDoubt() {
        Position unflagged = endGame("1122?2121");
        String text = Hints.simplest(unflagged, odds(unflagged), new int[] {7}, () -> false)
                .text();
        assertTrue(
                text.startsWith("The counter shows 3 mines left. The numbers show where one mine is, which leaves 2."),
                text);
        assertEquals(
                "The counter shows 0, but if only the certain flags count, one mine is left. "
                        + "The 1 at (1,0) has one mine somewhere in its 2 covered cells. That leaves no mine for (3,0), so it is safe.",
                hint(1, "F1???").text());
    }

    @Test
    void aCountingHintSaysHowManyMinesTheNumbersHaveRoomFor() {
        assertEquals(
                "The counter shows 3 mines left. The 1 at (1,0) has one mine somewhere in its 2 covered cells. "
                        + "That leaves 2 mines for just 2 cells, so (3,0) is a mine.",
                hint(3, "?1???").text());
    }

    @Test
    void withNothingCertainTheHintIsTheStrategysGuessAndItsOdds() {
        Position position = position(3, "1???", "????", "????");
        Hint hint = find(position).orElseThrow();
        assertEquals(Strategy.choose(position, Start.SAFE, () -> false).getAsInt(), hint.cell());
        assertTrue(hint.text().endsWith("the chance of a mine there is 25%."), hint.text());
    }

    @Test
    void aFinishedBoardHasNoHint() {
        assertEquals(Optional.empty(), find(position(1, "1F1")));
    }

    @Test
    void onlyCertaintyReadsAsNoneOrAll() {
        assertEquals(
                List.of("0%", "<1%", "50%", ">99%", "100%"),
                Arrays.stream(new double[] {0, 1e-12, 0.5, 1 - 1e-12, 1})
                        .mapToObj(Words::percent)
                        .toList());
    }

    @Test
    void hintsSpeakChinese() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        try {
            assertEquals("(1,0) 处的 1 周围只有 1 格没翻开，所以 (2,0) 是雷。", hint(2, "01???").text());
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aMillionCellsWithOnlyTheMineCountLeftStillGetAHint() {
        BoardSize size = new BoardSize(1000, 1000, 3);
        Minefield field = Minefield.of(1000, 1000, 1, 1000, 1001);
        byte[] values = new byte[size.cells()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = field.isMine(cell) ? Position.FLAGGED : (byte) field.number(cell);
        }
        values[0] = Position.COVERED;
        Hint hint = find(new Position(size, values)).orElseThrow();
        assertEquals(0, hint.cell());
        assertEquals(2, hint.because().size());
        assertEquals(
                "The counter shows that no mines are left. That leaves no mine for (0,0), so it is safe.", hint.text());
    }

    /** Opens random safe cells of a small board, and flags most of what is certain so that deeper hints come up. */
    private static Position smallPosition(long seed) {
        Random random = new Random(seed);
        BoardSize size = new BoardSize(4 + random.nextInt(2), 4, 2 + random.nextInt(5));
        Minefield field = RandomMines.safeStart(size, 0, seed);
        byte[] values = Position.covered(size).values();
        for (int open = 0, wanted = size.cells() - 8 - random.nextInt(5); open < wanted; ) {
            int cell = random.nextInt(size.cells());
            if (!field.isMine(cell) && values[cell] == Position.COVERED) {
                values[cell] = (byte) field.number(cell);
                open++;
            }
        }
        for (int mine : odds(new Position(size, values)).mineCells()) {
            values[mine] = random.nextInt(8) > 0 ? Position.FLAGGED : Position.COVERED;
        }
        int stray = random.nextInt(size.cells());
        values[stray] = values[stray] == Position.COVERED ? Position.FLAGGED : values[stray];
        return new Position(size, values);
    }

    @Property(seed = "4", tries = 600)
    void theNumbersGivenProveTheHintAndNoneIsSpare(@ForAll long seed) {
        assertProofsHoldWithNoNumberSpare(smallPosition(seed));
    }

    @Property(seed = "22", tries = 200)
    void hintsAreCertainOnEveryShape(@ForAll long seed) {
        Position position = Positions.smallOfAnyShape(seed);
        if (IntStream.range(0, position.size().cells())
                        .filter(cell -> !position.isOpen(cell))
                        .count()
                <= 12) {
            assertProofsHoldWithNoNumberSpare(position);
        }
        BruteForce truth = new BruteForce(position);
        Hints.forPlayer(position, odds(position), 0, Start.SAFE, () -> false).ifPresent(hint -> {
            double risk = truth.probability(hint.cell());
            boolean started = IntStream.range(0, position.size().cells()).anyMatch(position::isOpen);
            assertTrue(
                    !started || hint.kind() == (risk == 0 ? Kind.SAFE : risk == 1 ? Kind.MINE : Kind.GUESS),
                    hint.text());
            assertTrue(position.size().isSquare() || !hint.pattern().isNamed(), hint.text());
        });
    }

    @Test
    void twoNumbersAreComparedAcrossTheEdgeOfATorusAndAKnightsMoveApart() {
        for (Position position : List.of(
                Positions.of(Shapes.TORUS, 9, "??????", "1????4", "??????", "??????"),
                Positions.of(Shapes.KNIGHT, 4, "?????", "?????", "1???3", "?????", "?????"))) {
            assertEquals(Pattern.TWO_NUMBERS, find(position).orElseThrow().pattern());
        }
    }

    private static void assertProofsHoldWithNoNumberSpare(Position position) {
        Subsets subsets = new Subsets(position);
        Odds.Proven odds = odds(position);
        for (int cell : IntStream.concat(Arrays.stream(odds.safeCells()), Arrays.stream(odds.mineCells()))
                .toArray()) {
            Hint hint = Hints.simplest(position, odds, new int[] {cell}, () -> false);
            boolean mine = hint.kind() == Kind.MINE;
            assertTrue(subsets.proves(hint.because(), hint.usesMineCount(), cell, mine), hint.text());
            assertEquals(!subsets.allProve(false, cell, mine), hint.usesMineCount(), hint.text());
            for (Integer spare : hint.because()) {
                List<Integer> fewer = new ArrayList<>(hint.because());
                fewer.remove(spare);
                assertFalse(subsets.proves(fewer, hint.usesMineCount(), cell, mine), hint.text());
            }
        }
    }

    @Property(seed = "5", tries = 600)
    void noUsefulMoveHasAShorterProof(@ForAll long seed) {
        Position position = smallPosition(seed);
        Subsets subsets = new Subsets(position);
        Optional<Hint> hint = find(position);
        boolean wrongFlag = hint.filter(it -> it.kind() == Kind.SAFE && position.isFlagged(it.cell()))
                .isPresent();
        for (int cell = 0; cell < position.size().cells(); cell++) {
            for (boolean mine : position.isOpen(cell) ? List.<Boolean>of() : List.of(false, true)) {
                boolean useful = position.isFlagged(cell) ? !mine : !wrongFlag;
                if (useful && subsets.allProve(true, cell, mine)) {
                    Hint found = hint.orElseThrow();
                    assertTrue(found.kind() != Kind.GUESS && (wrongFlag || !position.isFlagged(cell)));
                    assertFalse(
                            found.usesMineCount()
                                    ? subsets.allProve(false, cell, mine)
                                    : subsets.someProve(found.because().size() - 1, cell, mine),
                            found.text());
                }
            }
        }
    }
}
