package minesweeper.solver.judge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Judge.Attempt;
import minesweeper.engine.play.Judge.Verdict;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Ruling;
import minesweeper.solver.BruteForce;
import minesweeper.solver.Odds;
import minesweeper.solver.Positions;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessJudgeTest {
    /** The bottom rows are open and read 1 1 2 1 1. That settles the row above, but not the top one. */
    private static final Minefield WALL = Minefield.of(5, 4, 0, 6, 8);

    private static final Position BEFORE_WALL = Positions.showing(WALL, cell -> cell >= 10);

    private static Verdict judge(Guesses guesses, Position position, Minefield mines, Integer... cells) {
        return judge(new Attempt(guesses, position, mines, List.of(cells), 1));
    }

    private static Verdict judge(Attempt attempt) {
        return new GuessJudge().judge(attempt, () -> false).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"FAIR,CHANCE,true,false", "STRICT,PUNISHED,true,true", "LUCKY,LUCKY,false,false"})
    void aNeedlessGuessFollowsTheRule(Guesses guesses, Ruling ruling, boolean mineStays, boolean safeTurnsMine) {
        Verdict onMine = judge(guesses, BEFORE_WALL, WALL, 0);
        assertEquals(ruling, onMine.ruling());
        assertEquals(mineStays, onMine.mines().isMine(0));
        assertEquals(safeTurnsMine, judge(guesses, BEFORE_WALL, WALL, 4).mines().isMine(4));
    }

    @Test
    void aProvedMineLosesEvenBesideAGuess() {
        assertEquals(new Verdict(Ruling.CERTAIN, WALL), judge(Guesses.LUCKY, BEFORE_WALL, WALL, 6));
        Minefield mines = Minefield.of(5, 1, 0, 2);
        assertEquals(new Verdict(Ruling.CERTAIN, mines), judge(Guesses.LUCKY, Positions.of(2, "?2???"), mines, 2, 3));
    }

    @Test
    void aSafeCellUnderAFlagStillMakesAGuessNeedless() {
        Position flagged = Positions.of(3, "?????", "FFFFF", "11211", "00000");
        assertEquals(Ruling.PUNISHED, judge(Guesses.STRICT, flagged, WALL, 4).ruling());
    }

    @Test
    void aSealedRegionIsForcedWhileSafeCellsRemainElsewhere() {
        Minefield mines = Minefield.of(6, 2, 0, 2, 8);
        Verdict verdict = judge(Guesses.STRICT, Positions.of(3, "?3?2??", "?3?2??"), mines, 0);
        assertEquals(new Verdict(Ruling.SEALED, Minefield.of(6, 2, 2, 6, 8)), verdict);
    }

    @Test
    void aPairIsNotSealedWhileASafeCellCouldTellItApart() {
        Minefield mines = Minefield.of(5, 1, 0);
        assertEquals(
                Ruling.PUNISHED,
                judge(Guesses.STRICT, Positions.of(1, "?1???"), mines, 2).ruling());
    }

    @Test
    void aChordLosesIfItsGuessesCannotAllBeSafe() {
        // The flag is on a safe cell, so the mine is one of the two cells that the chord opens.
        Minefield mines = Minefield.of(3, 2, 0);
        Position position = Positions.of(1, "?1F", "?10");
        assertEquals(new Verdict(Ruling.IMPOSSIBLE, mines), judge(Guesses.LUCKY, position, mines, 0, 3));
    }

    @Test
    void aGuessThatCannotBeCountedTakesItsChance() {
        Minefield mines = RandomMines.safeStart(new BoardSize(80, 80, 2500), 0, 1);
        Position mesh = Positions.showing(mines, cell -> cell % 2 == 0 && cell / 80 % 2 == 0);
        Odds.Incomplete odds = (Odds.Incomplete) Odds.of(mesh, () -> false);
        int cell = IntStream.of(mines.mineCells())
                .filter(mine -> !odds.isMine(mine))
                .findFirst()
                .orElseThrow();
        assertEquals(new Verdict(Ruling.UNCOUNTED, mines), judge(Guesses.LUCKY, mesh, mines, cell));
    }

    @Test
    void onlyAPlainlySafeMoveIsAnsweredWithNoTimeToCount() {
        GuessJudge judge = new GuessJudge();
        assertTrue(judge.judge(new Attempt(Guesses.FAIR, BEFORE_WALL, WALL, List.of(7), 1), () -> true)
                .isPresent());
        assertTrue(judge.judge(new Attempt(Guesses.FAIR, BEFORE_WALL, WALL, List.of(4), 1), () -> true)
                .isEmpty());
    }

    /** The largest has so many components that their counts need an exponent, and are trimmed. */
    @ParameterizedTest
    @CsvSource({"30x16/99,100", "60x60/700,5", "400x400/40000,1"})
    void aRedrawNeverContradictsWhatWasShown(String level, int boards) {
        BoardSize size = BoardSize.parse(level);
        for (int seed = 0; seed < boards; seed++) {
            Minefield mines = RandomMines.safeStart(size, 0, seed);
            SplittableRandom random = new SplittableRandom(seed);
            Position position = Positions.showing(mines, cell -> random.nextDouble() < 0.08);
            Odds.Exact odds = (Odds.Exact) Odds.of(position, () -> false);
            int cell = IntStream.of(mines.mineCells())
                    .filter(mine -> !odds.isMine(mine))
                    .findFirst()
                    .orElseThrow();
            Minefield redrawn = judge(Guesses.LUCKY, position, mines, cell).mines();
            assertNotEquals(mines.isMine(cell), redrawn.isMine(cell));
            assertEquals(position, Positions.showing(redrawn, position::isOpen));
        }
    }

    @Property(tries = 600, seed = "1")
    void rulingsAgreeWithBruteForce(@ForAll long seed) {
        assertAgreesWithBruteForce(new Case(seed), seed);
    }

    @Property(tries = 400, seed = "22")
    void onEveryShapeTheMinesAfterARulingAgreeWithWhatWasShown(@ForAll long seed) {
        assertAgreesWithBruteForce(new Case(seed, Positions::smallBoard), seed);
    }

    private static void assertAgreesWithBruteForce(Case drawn, long seed) {
        Verdict verdict = judge(drawn.attempt(drawn.mines, seed));
        List<Minefield> fitting = drawn.fitting(verdict.ruling());
        if (fitting.contains(drawn.mines)) {
            assertSame(drawn.mines, verdict.mines());
        }
        assertTrue(fitting.contains(verdict.mines()));
        assertTrue(drawn.allowedRulings().contains(verdict.ruling()), () -> verdict + " of " + drawn.cells);
    }

    @Test
    void redrawsAreUniformAmongTheLayoutsThatFit() {
        Set<String> kinds = new HashSet<>();
        for (long seed = 0, tested = 0; tested < 30; seed++) {
            Case drawn = new Case(seed);
            Ruling ruling = judge(drawn.attempt(drawn.mines, 0)).ruling();
            List<Minefield> fitting = drawn.fitting(ruling);
            if (!fitting.contains(drawn.mines) && fitting.size() > 2 && fitting.size() <= 60) {
                assertUniform(drawn, fitting);
                kinds.add(ruling.forgives() + " " + (drawn.cells.size() > 1));
                tested++;
            }
        }
        assertEquals(4, kinds.size(), "Clicks and chords, forgiven and punished");
    }

    private static void assertUniform(Case drawn, List<Minefield> fitting) {
        int each = 100;
        Map<Minefield, Long> counts = IntStream.range(0, each * fitting.size())
                .mapToObj(seed -> judge(drawn.attempt(drawn.mines, seed)).mines())
                .collect(Collectors.groupingBy(mines -> mines, Collectors.counting()));
        assertEquals(Set.copyOf(fitting), counts.keySet());
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - each, 2) / each)
                .sum();
        int freedom = fitting.size() - 1;
        // Laurent and Massart's bound, which chance passes less than once in 3,000 times.
        assertTrue(chiSquared < freedom + 2 * Math.sqrt(8 * freedom) + 16, () -> counts.toString());
    }

    /** A random click, or some cells around one number, on a board whose layouts can all be listed. */
    private static final class Case {
        final Minefield mines;
        final List<Integer> cells;
        private final Guesses guesses;
        private final Position position;
        private final List<Minefield> layouts;
        private final List<Integer> covered;

        Case(long seed) {
            this(seed, random -> {
                int width = random.nextInt(2, 8);
                return new BoardSize(width, 18 / width, random.nextInt(2, 7));
            });
        }

        Case(long seed, Function<SplittableRandom, BoardSize> sizes) {
            SplittableRandom random = new SplittableRandom(seed);
            BoardSize size = sizes.apply(random);
            mines = RandomMines.safeStart(size, 0, random.nextLong());
            double share = random.nextDouble(0.1, 0.9);
            position = Positions.showing(mines, cell -> random.nextDouble() < share);
            layouts = new BruteForce(position).minefields();
            guesses = Guesses.values()[random.nextInt(1, 4)];
            covered = IntStream.range(0, size.cells())
                    .filter(cell -> !position.isOpen(cell))
                    .boxed()
                    .toList();
            int centre = random.nextInt(size.cells());
            cells = position.isOpen(centre)
                    ? covered.stream()
                            .filter(cell -> size.isNear(cell, centre) && random.nextBoolean())
                            .toList()
                    : List.of(centre);
        }

        Attempt attempt(Minefield present, long seed) {
            return new Attempt(guesses, position, present, cells, seed);
        }

        List<Minefield> fitting(Ruling ruling) {
            return layouts.stream()
                    .filter(layout -> attempt(layout, 0).hitsMine() ? !ruling.forgives() : ruling != Ruling.PUNISHED)
                    .toList();
        }

        Set<Ruling> allowedRulings() {
            if (cells.stream().allMatch(cell -> is(cell, false))
                    || cells.stream().anyMatch(cell -> is(cell, true))) {
                return Set.of(Ruling.CERTAIN);
            }
            boolean possible = !fitting(Ruling.FORCED).isEmpty();
            if (covered.stream().noneMatch(cell -> is(cell, false))) {
                return Set.of(possible ? Ruling.FORCED : Ruling.IMPOSSIBLE);
            }
            Ruling needless = switch (guesses) {
                case STRICT -> Ruling.PUNISHED;
                case LUCKY -> possible ? Ruling.LUCKY : Ruling.IMPOSSIBLE;
                default -> Ruling.CHANCE;
            };
            return staysUnsettled()
                    ? EnumSet.of(needless, possible ? Ruling.SEALED : Ruling.IMPOSSIBLE)
                    : Set.of(needless);
        }

        /** What a sealed region promises: the guess is still one after every provably safe cell has been opened. */
        private boolean staysUnsettled() {
            List<Minefield> left = layouts;
            for (int before = 0; before != left.size(); ) {
                before = left.size();
                for (int cell : covered) {
                    if (left.stream().noneMatch(layout -> layout.isMine(cell))) {
                        left = left.stream()
                                .filter(layout -> layout.number(cell) == mines.number(cell))
                                .toList();
                    }
                }
            }
            List<Minefield> last = left;
            return cells.stream()
                    .allMatch(cell -> is(cell, false)
                            || last.stream()
                                            .map(layout -> layout.isMine(cell))
                                            .distinct()
                                            .count()
                                    == 2);
        }

        private boolean is(int cell, boolean mine) {
            return layouts.stream().allMatch(layout -> layout.isMine(cell) == mine);
        }
    }
}
