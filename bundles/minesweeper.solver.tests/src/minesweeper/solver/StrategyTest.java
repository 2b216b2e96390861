package minesweeper.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.strategy.Player;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StrategyTest {
    @Test
    void theFirstClickIsInTheCornerUnlessAnOpeningIsPromised() {
        Position expert = Position.covered(BoardSize.EXPERT);
        assertEquals(OptionalInt.of(0), Strategy.choose(expert, Start.SAFE, () -> false));
        assertEquals(OptionalInt.of(BoardSize.EXPERT.cell(3, 3)), Strategy.choose(expert, Start.OPENING, () -> false));
    }

    @Test
    void thereIsNoMoveInAPositionThatIsWonOrImpossible() {
        assertEquals(OptionalInt.empty(), choose(Positions.of(1, "01?")));
        assertEquals(OptionalInt.empty(), choose(Positions.of(3, "0?1?1?")));
    }

    @Test
    void thereIsNoMoveOnceTheCallerHasLostInterest() {
        assertEquals(OptionalInt.empty(), Strategy.choose(Positions.of(1, "?1?"), Start.SAFE, () -> true));
    }

    @Test
    void aFlagDoesNotKeepASafeCellFromBeingChosen() {
        assertEquals(OptionalInt.of(3), choose(Positions.of(1, "?1?F")));
    }

    @Test
    void anUnavoidableCoinTossIsTakenBeforeSaferGuesses() {
        // Three mines lie below the 4, so the two cells at the edge are safe or a coin toss. The interior is safer.
        String[] rows = new String[12];
        Arrays.fill(rows, "?".repeat(12));
        rows[0] = "?1" + "?".repeat(10);
        rows[1] = "?4" + "?".repeat(10);
        Position position = Positions.of(20, rows);
        int cell = choose(position).orElseThrow();
        assertEquals(0, position.size().x(cell));
        assertEquals(0.25, OddsTest.exact(position).probability(cell), 1e-12);
    }

    @Property(seed = "3", tries = 300, maxDiscardRatio = 20)
    void withFewLayoutsNoMoveWinsMoreOfThem(@ForAll long seed) {
        Position position = seed % 2 == 0 ? Positions.small(seed) : Positions.smallOfAnyShape(seed);
        BruteForce truth = new BruteForce(position);
        int[] covered = IntStream.range(0, position.size().cells())
                .filter(cell -> !position.isOpen(cell))
                .toArray();
        Assume.that(truth.layouts() > 1
                && truth.layouts() <= 40
                && covered.length < position.size().cells());
        int most = IntStream.of(covered).map(truth::winsAfter).max().orElseThrow();
        assertEquals(most, truth.winsAfter(choose(position).orElseThrow()));
    }

    @Test
    void aPositionByItselfGetsTheGuessThatAutoplayMakesInTheGame() {
        int guesses = 0;
        for (int game = 0; game < 60; game++) {
            guesses += compareGuesses(Autoplay.board(BoardSize.EXPERT, Start.SAFE, 5, game));
        }
        assertTrue(guesses > 100);
    }

    @Test
    void gamesOfEveryShapeArePlayedToTheirEndAndGuessOnlyWhereTheyMust() {
        SplittableRandom random = new SplittableRandom(22);
        for (int game = 0; game < 200; game++) {
            compareGuesses(RandomMines.safeStart(Positions.smallBoard(random), 0, game));
        }
        for (Shape shape : Positions.shapes()) {
            int guesses = 0;
            for (int game = 0; game < 3; game++) {
                guesses += compareGuesses(RandomMines.safeStart(new BoardSize(12, 9, 26, shape), 0, game));
            }
            assertTrue(guesses > 0, shape.id());
        }
    }

    @Test
    void theFirstClickIsInTheCornerWithTheFewestNeighbours() {
        BoardSize size = new BoardSize(14, 7, 10, Shapes.TRIANGLE);
        int[] around = new int[Shape.MOST_NEIGHBOURS];
        int fewest = IntStream.range(0, size.cells())
                .map(cell -> size.neighbours(cell, around))
                .min()
                .orElseThrow();
        assertEquals(fewest, size.neighbours(choose(Position.covered(size)).orElseThrow(), around));
    }

    @Test
    void aPositionTooTangledToCountStillGetsAProvenMove() {
        Minefield field = HugeOddsTest.tangledField();
        assertFalse(field.isMine(choose(HugeOddsTest.tangle(field)).orElseThrow()));
    }

    @Test
    void withNothingProvenInATangleTheGuessIsBesideTheLeastDemandingNumbers() {
        // A mesh of 3s, with a 1 in the top left corner.
        String[] rows = IntStream.range(0, 61)
                .mapToObj(y -> y % 2 == 0 ? "?".repeat(61) : "?3".repeat(30) + "?")
                .toArray(String[]::new);
        assertEquals(OptionalInt.of(0), choose(Positions.of(1350, rows).with(62, 1)));
    }

    @Test
    void aHugeBoardGetsAGuessFarSaferThanItsAverageCell() {
        Minefield field = Autoplay.board(new BoardSize(1000, 1000, 200_000), Start.SAFE, 1, 0);
        Position position =
                Positions.showing(field, cell -> cell % 20 == 5 && cell / 1000 % 20 == 5 && field.number(cell) > 0);
        assertTrue(OddsTest.exact(position).probability(choose(position).orElseThrow()) < 0.13);
    }

    /** Plays as {@link Autoplay} does, asks for each guess afresh, and returns how many there were. */
    private static int compareGuesses(Minefield field) {
        Position position = Position.covered(field.size());
        Knowledge knowledge = new Knowledge(position);
        Player player = new Player(knowledge, new Effort(() -> false));
        int guesses = 0;
        for (int cell = 0; cell != Knowledge.NO_CELL && !field.isMine(cell); ) {
            knowledge.open(cell, field.number(cell));
            position = position.with(cell, field.number(cell));
            cell = player.move();
            if (cell != Knowledge.NO_CELL && knowledge.isUndecided(cell)) {
                guesses++;
                assertEquals(0, OddsTest.exact(position).safeCells().length);
                assertEquals(OptionalInt.of(cell), choose(position));
            }
        }
        return guesses;
    }

    private static OptionalInt choose(Position position) {
        return Strategy.choose(position, Start.SAFE, () -> false);
    }
}
