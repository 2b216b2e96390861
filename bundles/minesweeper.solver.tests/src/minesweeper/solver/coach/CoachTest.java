package minesweeper.solver.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.solver.Odds;
import minesweeper.solver.coach.Finding.Kind;
import minesweeper.solver.coach.PatternCosts.Cost;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoachTest {
    /** The first click, at 0,3, opens a wall that reads 1 1 2 1 1, with mines at 1,1 and 3,1. */
    private static final Minefield WALL = Minefield.of(5, 4, 0, 6, 8);

    private Game game = new Game(WALL, Rules.CLASSIC, Input.CELL_SIZE);
    private long nowMs;

    private void after(long waitMs, InputKind kind, int x, int y) {
        nowMs += waitMs;
        game.apply(Input.atCell(nowMs, kind, x, y));
    }

    private void open(int x, int y) {
        after(200, InputKind.KEY_OPEN, x, y);
    }

    private void mark(int x, int y) {
        after(200, InputKind.KEY_MARK, x, y);
    }

    private List<Finding> findings() {
        return Coach.review(game.recording(), () -> false).findings();
    }

    private List<Kind> kinds() {
        return findings().stream().map(Finding::kind).toList();
    }

    private Optional<Finding> verdict() {
        return Coach.verdict(game.recording(), Guesses.REAL, () -> false);
    }

    private Review review(Guesses guesses) {
        return Coach.review(game.recording(), guesses, Progress.IGNORED, () -> false);
    }

    @Test
    void aForgivenGuessIsNoMistake() {
        open(0, 3);
        open(4, 0);
        assertEquals(
                List.of(Kind.NEEDLESS_GUESS),
                review(Guesses.FAIR).findings().stream().map(Finding::kind).toList());
        assertEquals(List.of(), review(Guesses.LUCKY).findings());
        assertTrue(review(Guesses.LUCKY).summary().startsWith("Guesses: 1, of which needless: 0."));
    }

    @Test
    void aGuessInASealedRegionIsNoMistakeWhereItIsForgiven() {
        // The first column is a coin toss behind a wall of mines, and the last two are safe by the mine count.
        game = new Game(Minefield.of(6, 2, 2, 6, 8), Rules.CLASSIC, Input.CELL_SIZE);
        open(3, 0);
        open(3, 1);
        open(1, 0);
        open(1, 1);
        open(0, 0);
        assertTrue(findings().stream().anyMatch(found -> found.cell() == 0));
        assertTrue(review(Guesses.FAIR).findings().stream().noneMatch(found -> found.cell() == 0));
    }

    @Test
    void aPunishedGuessIsNotBlamedOnChance() {
        open(0, 3);
        open(0, 0);
        Finding found =
                Coach.verdict(game.recording(), Guesses.STRICT, () -> false).orElseThrow();
        assertTrue(found.text().startsWith("With Strict Guesses, a needless guess is a mine. A safe"), found.text());
        assertTrue(found.better().isPresent());
    }

    @Test
    void soundPlayDrawsNoRemark() {
        open(0, 3);
        open(2, 1);
        mark(1, 1);
        open(0, 1);
        assertEquals(List.of(), findings());
        assertEquals(Optional.empty(), verdict());
    }

    @Test
    void aGuessWhileACellWasProvablySafeIsFoundEvenIfItSurvives() {
        open(0, 3);
        open(4, 0);
        Finding finding = findings().get(0);
        assertEquals(new Finding(200, 1, 4, Kind.NEEDLESS_GUESS, finding.text(), OptionalInt.of(9)), finding);
        assertEquals(
                "The chance of a mine in that guess was 20%. A safe cell could have been proved at (4,1), by the 1-2-1 pattern.",
                finding.text());
    }

    @Test
    void aLossByAForcedGuessGivesItsOdds() {
        game = new Game(Minefield.of(3, 1, 0), Rules.CLASSIC, Input.CELL_SIZE);
        open(1, 0);
        open(0, 0);
        assertEquals(List.of(verdict().orElseThrow()), findings());
        assertEquals(
                "The chance of a mine in that guess was 50%, and it hit one. It was forced: no cell could be proved safe.",
                findings().get(0).text());
    }

    @Test
    void aGuessMuchWorseThanTheBestIsPoor() {
        game = new Game(Minefield.of(9, 9, 1, 9, 40, 80), Rules.CLASSIC, Input.CELL_SIZE);
        open(0, 0);
        open(1, 1);
        assertEquals(List.of(Kind.POOR_GUESS), kinds());
    }

    @Test
    void aChordOnAWrongFlagIsTracedToTheFlagAndTheMine() {
        open(0, 3);
        mark(0, 1);
        open(1, 2);
        assertEquals(List.of(Kind.WRONG_FLAG, Kind.NEEDLESS_GUESS), kinds());
        assertEquals(6, verdict().orElseThrow().cell());
    }

    @Test
    void aFlagOnTheWayToAQuestionMarkIsNotWrong() {
        open(0, 3);
        mark(0, 1);
        mark(0, 1);
        assertEquals(List.of(Kind.WASTED_CLICKS), kinds());
    }

    @Test
    void aRunOfWastedClicksIsOneFinding() {
        open(0, 3);
        for (int i = 0; i < 4; i++) {
            open(2, 2);
        }
        assertEquals(List.of(Kind.WASTED_CLICKS), kinds());
        assertTrue(findings().get(0).text().startsWith("4 clicks"));
    }

    @Test
    void aHesitationNamesItsPatternAndCountsTowardsItsCost() {
        open(0, 3);
        after(5200, InputKind.KEY_OPEN, 0, 1);
        open(0, 0);
        assertEquals(
                "You took 5.2 s to find this move, which follows from the 1-2-1 pattern.",
                findings().get(0).text());
        PatternCosts once = PatternCosts.of(game.recording(), () -> false);
        assertEquals(2, once.plus(once).games());
        assertEquals(
                List.of(new Cost(Pattern.ONE_NUMBER, 2, 0, 2), new Cost(Pattern.ONE_TWO_ONE, 2, 10_000, 0)),
                once.plus(once).dearestFirst().subList(0, 2));
    }

    @Property(seed = "7", tries = 25)
    void aProvablySafeClickIsNeverCalledAGuess(@ForAll long seed) {
        BoardSize size = BoardSize.INTERMEDIATE;
        game = new Game(RandomMines.openingStart(size, 100, seed), Rules.CLASSIC, Input.CELL_SIZE);
        Random random = new Random(seed);
        for (int[] safe = {100}; safe.length > 0; ) {
            int cell = safe[random.nextInt(safe.length)];
            open(size.x(cell), size.y(cell));
            safe = ((Odds.Proven) Odds.of(game.position(), () -> false)).safeCells();
        }
        assertEquals(List.of(), findings());
    }

    @ParameterizedTest
    @EnumSource
    void aPracticePositionTurnsOnItsPattern(Pattern pattern) {
        Recording recording =
                Practice.deal(pattern, Rules.CLASSIC, 1, () -> false).orElseThrow();
        Game practice = recording.play();
        assertEquals(Status.RUNNING, practice.status());
        assertEquals(0, practice.timeMs());
        Position position = practice.position();
        Odds.Proven odds = (Odds.Proven) Odds.of(position, () -> false);
        assertEquals(
                pattern, Hints.find(position, odds, () -> false).orElseThrow().pattern());
    }
}
