package minesweeper.teaching.lessons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.hints.Explanation;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Mark;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Step;
import minesweeper.teaching.drills.Drill;
import minesweeper.teaching.drills.DrillAttempt;
import minesweeper.teaching.drills.Drills;
import org.junit.jupiter.api.Test;

/** Puts the explanations of real games and of every drill before {@link Claims}. The lessons' are in the course's test. */
class ExplanationsTest {
    private static final int GAMES = Integer.getInteger("games", 24);

    @Test
    void everyStepInRealGamesIsTrueAndNeedsAtMostThreeLetters() {
        List<Explanation> all = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            play(seed % 4 == 0 ? BoardSize.EXPERT : Drills.SIZE, seed, all);
        }
        long untold = all.stream()
                .filter(one ->
                        one.steps().stream().anyMatch(step -> Claims.keyOf(step).matches(".*[nN]oWay.*")))
                .count();
        assertTrue(all.size() > 1000 && untold < all.size() / 20, untold + " of " + all.size());
    }

    @Test
    void everyStepIsTrueOnEveryShapeAndOffSquaresNoneSpeaksOfTouchingOrOfRows() {
        for (Shape shape : Shapes.all()) {
            BoardSize size = new BoardSize(9, 8, 15, shape);
            List<Explanation> all = new ArrayList<>();
            for (int seed = 0; !size.isSquare() && seed < GAMES / 8; seed++) {
                play(size, seed, all);
            }
            all.stream()
                    .map(one -> one.text(size))
                    .forEach(text -> assertFalse(text.matches(".*(touch|around|wall|pattern).*"), text));
        }
    }

    /** Plays with all the flags, some or none, and now and then a wrong one. Its guesses are lucky. */
    private static void play(BoardSize size, int seed, List<Explanation> all) {
        SplittableRandom random = new SplittableRandom(seed);
        int first = random.nextInt(size.cells());
        Minefield mines = RandomMines.openingStart(size, first, seed);
        FlaggedPosition board = new FlaggedPosition(Position.covered(size));
        for (List<Integer> next = List.of(first); !next.isEmpty(); ) {
            board = new FlaggedPosition(board.opening(next, mines));
            Odds.Exact odds = board.odds();
            List<Integer> flags = board.cells()
                    .filter(board::isBlank)
                    .filter(cell -> odds.isMine(cell) ? random.nextInt(2) < seed % 3 : random.nextInt(200) == 0)
                    .boxed()
                    .toList();
            Position seen = board.setting(flags, Position.FLAGGED);
            Hints.forPlayer(seen, odds, first, Start.OPENING, () -> false)
                    .filter(hint -> hint.kind() != Hint.Kind.GUESS)
                    .ifPresent(hint -> Claims.check(seen, hint.explanation(() -> false)));
            int[] certain = IntStream.concat(Arrays.stream(odds.safeCells()), Arrays.stream(odds.mineCells()))
                    .toArray();
            for (int cell : certain) {
                if (odds.isSafe(cell) || random.nextInt(20) == 0) {
                    Explanation reason = Hints.simplest(seen, odds, new int[] {cell}, () -> false)
                            .explanation(() -> false);
                    Claims.check(seen, reason);
                    Step last = reason.steps().get(reason.steps().size() - 1);
                    assertEquals(
                            odds.isSafe(cell) ? Mark.SAFE : Mark.MINE,
                            last.marks().get(cell),
                            reason.text(size));
                    all.add(reason);
                }
            }
            next = odds.safeCells().length > 0
                    ? Arrays.stream(odds.safeCells()).boxed().toList()
                    : board.cells()
                            .filter(board::isBlank)
                            .filter(cell -> !mines.isMine(cell))
                            .limit(1)
                            .boxed()
                            .toList();
        }
    }

    @Test
    void everyMissInEveryDrillIsExplainedTrulyInBothLanguages() {
        Locale before = Locale.getDefault();
        try {
            for (Pattern pattern : Drills.PATTERNS) {
                for (int seed = 0; seed < 4; seed++) {
                    Locale.setDefault(seed % 2 == 0 ? Locale.ENGLISH : Locale.SIMPLIFIED_CHINESE);
                    missEveryWay(Drills.deal(pattern, seed));
                }
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    private static void missEveryWay(Drill drill) {
        FlaggedPosition board = new FlaggedPosition(drill.position());
        for (int cell : board.cells().filter(board::isBlank).limit(12).toArray()) {
            DrillAttempt attempt = new DrillAttempt(drill, true);
            if (drill.isSafe(cell) || !drill.isMine(cell) && cell % 2 == 0) {
                attempt.flag(cell);
            } else {
                attempt.open(cell);
            }
            Claims.check(drill.position(), attempt.explanation());
        }
    }

    @Test
    void aDrillSaysWhenFlagsAreSubtractedToMakeItsPattern() {
        List<Boolean> subtracted = new ArrayList<>();
        for (Pattern pattern : Drills.PATTERNS.stream().filter(Pattern::isNamed).toList()) {
            for (int seed = 0; seed < 12; seed++) {
                Drill drill = Drills.deal(pattern, seed);
                Explanation reason = drill.hint().reason(() -> false);
                Claims.check(drill.position(), reason);
                Step last = reason.steps().get(reason.steps().size() - 1);
                boolean subtracts = !last.named().isEmpty();
                assertEquals(pattern.id(), last.arguments().get(0), drill.hint().text());
                assertEquals(pattern.id() + (subtracts ? " after subtracting flags" : ""), drill.label());
                subtracted.add(subtracts);
            }
        }
        assertTrue(subtracted.contains(true));
        assertFalse(subtracted.stream().allMatch(one -> one));
    }
}
