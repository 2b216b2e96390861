package minesweeper.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.habits.Habit;
import minesweeper.coach.habits.HabitCost;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Moment;
import minesweeper.coach.time.Pace;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    /** The first click, at 0,3, opens a wall that reads 1 1 2 1 1, with mines at 1,1 and 3,1. */
    private static final Minefield WALL = Minefield.of(5, 4, 0, 6, 8);

    private Game game = new Game(WALL, Rules.CLASSIC, Input.CELL_SIZE);
    private long nowMs;

    /** The wait after the first click, which takes a test past the opening. */
    private long openingMs = 1400;

    private void after(long waitMs, InputKind kind, int x, int y) {
        nowMs += waitMs;
        boolean first = game.status() == Status.FRESH;
        game.apply(Input.atCell(nowMs, kind, x, y));
        nowMs += first ? openingMs : 0;
    }

    private void open(int x, int y) {
        after(200, InputKind.KEY_OPEN, x, y);
    }

    private void mark(int x, int y) {
        after(200, InputKind.KEY_MARK, x, y);
    }

    private List<Finding> findings() {
        return findings(Guesses.REAL);
    }

    /** Leaves out the wait that only takes a test past the opening. */
    private List<Finding> findings(Guesses guesses) {
        return review(guesses).findings().stream()
                .filter(finding -> finding.kind() != Kind.HESITATION || openingMs == 0)
                .toList();
    }

    private List<Kind> kinds() {
        return findings().stream().map(Finding::kind).toList();
    }

    private Optional<Finding> verdict() {
        return Coach.verdict(game.recording(), Guesses.REAL, () -> false);
    }

    private Review review(Guesses guesses) {
        return Coach.review(game.recording(), guesses, ReviewProgress.IGNORED, () -> false);
    }

    @Test
    void aForgivenGuessIsNoMistake() {
        open(0, 3);
        open(4, 0);
        assertEquals(
                List.of(Kind.NEEDLESS_GUESS),
                findings(Guesses.FAIR).stream().map(Finding::kind).toList());
        assertEquals(List.of(), findings(Guesses.LUCKY));
        assertTrue(review(Guesses.LUCKY).summary().startsWith("You made one guess. "));
    }

    /** The first column is a coin toss behind a wall of mines, and the last two are safe by the mine count. */
    private void reachACoinToss() {
        game = new Game(Minefield.of(6, 2, 2, 6, 8), Rules.CLASSIC, Input.CELL_SIZE);
        openingMs = 0;
        open(3, 0);
        open(3, 1);
        open(1, 0);
        open(1, 1);
    }

    @Test
    void aCoinTossTakenEarlyIsNoFinding() {
        reachACoinToss();
        after(950, InputKind.KEY_OPEN, 0, 0);
        assertEquals(List.of(Kind.OPENING), kinds());
    }

    @Test
    void aCoinTossTakenEarlyAndLostWasForcedAndIsNoPatternsFault() {
        reachACoinToss();
        after(950, InputKind.KEY_OPEN, 0, 1);
        assertEquals(List.of(Kind.OPENING, Kind.FORCED_GUESS), kinds());
        assertEquals(findings().get(1), verdict().orElseThrow());
        assertTrue(findings().get(1).text().endsWith("opening them first would not have settled this one."));
        assertEquals(List.of(findings().get(1)), review(Guesses.REAL).risks());
        assertEquals(Ending.FORCED_GUESS, ending());
    }

    @Test
    void anUnavoidableCoinTossIsNotPoorBesideASaferGuess() {
        int tosses = 0;
        for (int seed = 0; seed < 120; seed++) {
            Minefield field = RandomMines.openingStart(new BoardSize(12, 8, 22), 0, seed);
            game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
            open(0, 0);
            Position stuck = afterAllProof(game.position(), field);
            Odds.Exact odds = (Odds.Exact) Odds.of(stuck, () -> false);
            int[] cells = IntStream.range(0, 96)
                    .filter(cell -> !stuck.isOpen(cell) && CoinToss.at(cell, field, odds))
                    .filter(cell -> Guess.judge(stuck, odds, cell, () -> false).kind() == Kind.POOR_GUESS)
                    .toArray();
            if (cells.length > 0) {
                IntStream.range(0, 96)
                        .filter(cell -> stuck.isOpen(cell) && !game.position().isOpen(cell))
                        .forEach(cell -> open(cell % 12, cell / 12));
                open(cells[0] % 12, cells[0] / 12);
                assertTrue(findings().stream().noneMatch(found -> found.kind() == Kind.POOR_GUESS));
                tosses++;
            }
        }
        assertTrue(tosses > 0);
    }

    @Test
    void theScatteredClicksOfAnOpeningAreOneRemarkThatCostsNothingButCountsAsLuck() {
        openingMs = 0;
        open(0, 3);
        open(4, 0);
        open(2, 3);
        open(0, 0);
        assertEquals(List.of(Kind.OPENING), kinds());
        assertEquals(List.of(4, 0), findings().get(0).cells());
        assertTrue(findings().get(0).price().isNothing());
        assertEquals(4 / 5.0 * 2 / 3, review(Guesses.REAL).luck().chance(), 1e-9);
    }

    @Test
    void aGuessIsShownFromBeforeItsPress() {
        open(0, 3);
        after(50, InputKind.MOVE, 4, 0);
        after(50, InputKind.LEFT_DOWN, 4, 0);
        after(50, InputKind.MOVE, 4, 0);
        after(50, InputKind.LEFT_UP, 4, 0);
        assertEquals(new Moment(1600, 4, 2, 4), findings().get(0).moment());
    }

    @Test
    void wastedClicksAreSummedByKind() {
        open(0, 3);
        open(2, 2);
        open(3, 2);
        open(2, 1);
        open(2, 3);
        mark(2, 2);
        open(2, 2);
        mark(1, 1);
        mark(3, 1);
        Review review = review(Guesses.REAL);
        assertEquals(
                Map.of(
                        "3 chords were on a covered cell, or on a number whose flags did not match it.", 600L,
                        "One chord was on a number with nothing left to open.", 200L,
                        "One click landed on an open or flagged cell, or off the board.", 200L),
                review.findings().stream()
                        .filter(found -> found.kind() == Kind.WASTED_CLICKS)
                        .collect(Collectors.toMap(
                                Finding::text, found -> found.price().millis())));
        assertTrue(review.summary().contains("Of 9 clicks, 5 were wasted."), review.summary());
    }

    private Ending ending() {
        return Ending.of(ClickLog.of(game.recording(), () -> false), Guesses.REAL, () -> false);
    }

    /** Lets go in the mine at 1,1, some pixels from the safe cell at 2,1. */
    private void missBy(int pixels, long waitMs) {
        openingMs = 0;
        open(0, 3);
        open(4, 1);
        after(2000, InputKind.KEY_OPEN, 4, 0);
        open(3, 0);
        nowMs += waitMs;
        game.apply(new Input(nowMs, InputKind.LEFT_DOWN, 32 - pixels, 24));
        game.apply(new Input(nowMs, InputKind.LEFT_UP, 32 - pixels, 24));
    }

    @Test
    void aReleaseJustPastASafeCellIsASlipAndNoGuess() {
        missBy(2, 200);
        Finding slip = review(Guesses.REAL).risks().get(0);
        assertEquals(
                "You let go 2 pixels past (2,1), which was safe. That was a slip of the hand, and it hit a mine.",
                slip.text());
        assertEquals(Kind.SLIP, verdict().orElseThrow().kind());
        assertEquals(Ending.SLIP, ending());
    }

    @ParameterizedTest
    @CsvSource({"6, 200", "2, 9000"})
    void aClickWellInsideTheCellOrAfterThoughtIsNoSlip(int pixels, long waitMs) {
        missBy(pixels, waitMs);
        assertEquals(Kind.NEEDLESS_GUESS, verdict().orElseThrow().kind());
        assertEquals(Ending.NEEDLESS_GUESS, ending());
    }

    @Test
    void aSearchForAForgottenCellIsHunting() {
        openingMs = 0;
        open(0, 3);
        for (int cell : new int[] {9, 4, 3, 2, 7}) {
            open(cell % 5, cell / 5);
        }
        mark(1, 1);
        open(4, 3);
        after(4000, InputKind.KEY_OPEN, 0, 1);
        Finding search = findings().stream()
                .filter(found -> found.kind() == Kind.HESITATION)
                .findFirst()
                .orElseThrow();
        assertEquals("You hunted for 4.2 s for one of the last safe cells.", search.text());
        assertEquals(Optional.empty(), search.pattern());
        assertEquals(Habit.HUNTING, review(Guesses.REAL).habits().get(0).habit());
    }

    @Test
    void thePaceFollowsThe3bv() {
        openingMs = 0;
        open(0, 3);
        open(0, 1);
        open(2, 1);
        after(5000, InputKind.KEY_OPEN, 4, 1);
        open(4, 0);
        open(3, 0);
        Pace pace = Pace.of(game.recording(), () -> false);
        assertEquals(
                List.of(1, 3, 3, 6),
                Stream.of(0, 400, 5399, 5800).map(pace::solvedAt).toList());
    }

    @Property(seed = "3", tries = 25)
    void aGuessIsNeedlessExactlyIfProofAloneSettlesItsCell(@ForAll long seed) {
        BoardSize size = new BoardSize(10, 8, 17);
        Minefield field = RandomMines.openingStart(size, 0, seed);
        game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        open(0, 0);
        for (Random random = new Random(seed); !game.status().isOver(); ) {
            int cell = random.nextInt(size.cells());
            if (!field.isMine(cell) && !game.position().isOpen(cell)) {
                open(size.x(cell), size.y(cell));
            }
        }
        for (Turn turn : Playthrough.of(
                        ClickLog.of(game.recording(), () -> false),
                        Guesses.REAL,
                        Long.MAX_VALUE,
                        ReviewProgress.IGNORED,
                        () -> false)
                .turns()) {
            turn.guess()
                    .ifPresent(guess -> assertEquals(
                            afterAllProof(game.after(turn.moment().inputIndex()).position(), field)
                                    .isOpen(guess.cell()),
                            guess.kind() == Kind.NEEDLESS_GUESS));
        }
    }

    private static Position afterAllProof(Position start, Minefield field) {
        int[] safe = ((Odds.Exact) Odds.of(start, () -> false)).safeCells();
        Position next = start;
        for (int cell : safe) {
            next = next.with(cell, field.number(cell));
        }
        return safe.length == 0 ? start : afterAllProof(next, field);
    }

    @Test
    void aPunishedGuessIsNotBlamedOnChance() {
        open(0, 3);
        open(0, 0);
        Finding found =
                Coach.verdict(game.recording(), Guesses.STRICT, () -> false).orElseThrow();
        assertTrue(found.text().startsWith("With Strict Guesses, guessing while a cell is safe"), found.text());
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
        assertEquals(new Moment(1600, 1, 1, 4), finding.moment());
        assertEquals(Kind.NEEDLESS_GUESS, finding.kind());
        assertEquals(OptionalInt.of(9), finding.better());
        assertEquals(Optional.of(Pattern.ONE_TWO_ONE), finding.pattern());
        assertEquals(320, finding.price().millis());
        assertEquals("gave up 20% of the chance to win", finding.price().label());
        assertFalse(finding.brief().contains("(4,1)"));
        assertTrue(finding.text(cell -> "A").contains("You did not have to guess: A is safe"));
        assertEquals(
                "The chance of a mine there was 20%. You did not have to guess: (4,1) is safe, as you can see by spotting the 1-2-1 pattern.",
                finding.text());
    }

    @Test
    void aLossByAForcedGuessGivesItsOdds() {
        game = new Game(Minefield.of(3, 1, 0), Rules.CLASSIC, Input.CELL_SIZE);
        open(1, 0);
        open(0, 0);
        assertEquals(List.of(verdict().orElseThrow()), findings());
        assertEquals(
                "The chance of a mine there was 50%, and you hit one. You had to guess: no cell was sure to be safe.",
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
    void aGuessThatHadToComeIsStillPoorOnTheWrongSideOfTheOdds() {
        Odds.Exact odds = (Odds.Exact) Odds.of(game.position(), () -> false);
        Guess early = new Guess(7, 0.75, 9, 0, Pattern.ONE_ONE).foreseen(Foresight.Fate.IN_DOUBT);
        Guess toss = new Guess(7, 0.5, 9, 0, Pattern.ONE_ONE).foreseen(Foresight.Fate.IN_DOUBT);
        assertEquals(
                Kind.POOR_GUESS, early.besideItsNeighbours(WALL.size(), odds).kind());
        assertEquals(
                Kind.FORCED_GUESS, toss.besideItsNeighbours(WALL.size(), odds).kind());
    }

    @Test
    void aChordOnAWrongFlagIsTracedToTheFlagAndTheMine() {
        open(0, 3);
        mark(0, 1);
        open(1, 2);
        assertEquals(List.of(Kind.WRONG_FLAG, Kind.NEEDLESS_GUESS), kinds());
        assertEquals(6, verdict().orElseThrow().cell());
        assertEquals("lost the game", findings().get(0).price().label());
        assertEquals(List.of(findings().get(0)), review(Guesses.REAL).risks());
        assertEquals(Ending.WRONG_FLAG, ending());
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
        assertTrue(findings().get(0).text().startsWith("4 chords"));
    }

    @Test
    void aHesitationNamesItsPatternAndSoDoesTheHabit() {
        openingMs = 0;
        open(0, 3);
        after(5200, InputKind.KEY_OPEN, 0, 1);
        open(0, 0);
        assertEquals(
                "You took 5.2 s over a move that is found by spotting the 1-2-1 pattern.",
                findings().get(0).text());
        HabitCost habit = review(Guesses.REAL).habits().get(0);
        assertEquals(new HabitCost(Habit.PATTERN_PAUSES, 5000, 1, Optional.of(Pattern.ONE_TWO_ONE)), habit);
        assertEquals(Ending.NEEDLESS_GUESS, ending());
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
        assertEquals(
                List.of(),
                kinds().stream().filter(kind -> kind != Kind.MISSED_CHORD).toList());
        assertEquals(0, review(Guesses.REAL).luck().guesses());
    }

    @Test
    void aLongLookAtACellUnderThePointerIsNoHunt() {
        openingMs = 0;
        open(0, 3);
        for (int cell : new int[] {9, 4, 3, 7}) {
            open(cell % 5, cell / 5);
        }
        after(4000, InputKind.KEY_OPEN, 2, 0);
        assertEquals(Habit.EASY_PAUSES, review(Guesses.REAL).habits().get(0).habit());
    }
}
