package minesweeper.teaching.drills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Clues;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Patterns;
import org.junit.jupiter.api.Test;

class DrillsTest {
    private static final int POSITIONS = 25;
    private static final List<Drill> DRILLS = Drills.PATTERNS.stream()
            .flatMap(pattern -> IntStream.range(0, POSITIONS).mapToObj(seed -> Drills.deal(pattern, seed)))
            .toList();

    @Test
    void theAnswersAreAllThatIsCertainAndTheFlagsAreThePlainMines() {
        for (Drill drill : DRILLS) {
            Odds.Exact odds = (Odds.Exact) Odds.of(drill.withoutFlags(), () -> false);
            Set<Integer> plain = new Reader(drill.position()).plainMines();
            for (int cell = 0; cell < Drills.SIZE.cells(); cell++) {
                assertEquals(odds.isSafe(cell), drill.isSafe(cell));
                assertEquals(odds.isMine(cell), drill.isMine(cell));
                assertEquals(plain.contains(cell), drill.position().isFlagged(cell));
                assertTrue(!drill.position().isOpen(cell)
                        || drill.position().value(cell) == drill.minefield().number(cell));
            }
            assertEquals(
                    new Drill.Answer(drill.hint().cell(), Hint.Kind.SAFE),
                    drill.answers().get(0));
        }
    }

    @Test
    void theHintForThePositionNamesThePattern() {
        for (Drill drill : DRILLS) {
            Odds.Exact odds = (Odds.Exact) Odds.of(drill.position(), () -> false);
            assertEquals(
                    drill.pattern(),
                    Hints.find(drill.position(), odds, () -> false)
                            .orElseThrow()
                            .pattern());
        }
    }

    @Test
    void singleNumbersGiveASafeCellOnlyInTheirOwnDrill() {
        for (Drill drill : DRILLS) {
            Reader reader = new Reader(drill.position());
            boolean plain = reader.numbers().stream()
                    .anyMatch(number -> !reader.decided(number).isEmpty());
            assertEquals(
                    drill.pattern() == Pattern.ONE_NUMBER,
                    plain,
                    drill.pattern().id());
        }
    }

    @Test
    void noSimplerPairOfNumbersDecidesAnything() {
        for (Drill drill : DRILLS.subList(POSITIONS, DRILLS.size())) {
            Reader reader = new Reader(drill.position());
            Set<Integer> byThePattern = new HashSet<>();
            for (int first : reader.numbers()) {
                for (int second : reader.numbers().tailSet(first, false)) {
                    Set<Integer> decided = reader.decided(first, second);
                    Pattern name = Patterns.ofPair(new Clues(drill.position()), first, second);
                    assertTrue(
                            decided.isEmpty() || name.compareTo(drill.pattern()) >= 0, name + " in " + drill.pattern());
                    byThePattern.addAll(name == drill.pattern() ? decided : Set.of());
                }
            }
            assertEquals(
                    drill.pattern().compareTo(Pattern.CHAIN) < 0,
                    byThePattern.contains(drill.hint().cell()));
        }
    }

    @Test
    void onlyCountingNeedsTheNumberOfMines() {
        for (Drill drill : DRILLS) {
            if (drill.pattern() == Pattern.MINE_COUNT) {
                assertEquals(Set.of(), new Reader(drill.position()).decidedByAll());
            } else if (drill.pattern() == Pattern.CHAIN) {
                int[] used = drill.hint().because().stream()
                        .mapToInt(Integer::intValue)
                        .toArray();
                assertTrue(new Reader(drill.position())
                        .decided(used)
                        .contains(drill.hint().cell()));
            }
        }
    }

    @Test
    void aSeedFixesThePositionAndNoneComesTwice() {
        assertEquals(
                DRILLS.get(3).position(), Drills.deal(Pattern.ONE_NUMBER, 3).position());
        assertEquals(
                DRILLS.size(), DRILLS.stream().map(Drill::position).distinct().count());
        assertThrows(IllegalArgumentException.class, () -> Drills.deal(Pattern.GUESS, 0));
    }

    @Test
    void aHigherRatingGetsHarderPositionsOfTheSamePattern() {
        IntToDoubleFunction meanNear = rating -> IntStream.range(0, POSITIONS)
                .map(seed -> Drills.near(Pattern.ONE_ONE, rating, seed).difficulty())
                .average()
                .orElseThrow();
        assertTrue(meanNear.applyAsDouble(1200) > meanNear.applyAsDouble(600) + 50);
    }

    /** Tries every way to lay mines around some numbers, knowing only the mines that single numbers show. */
    private record Reader(Position position) {
        NavigableSet<Integer> numbers() {
            return cells().filter(cell -> position.isOpen(cell)
                            && !around(cell, Position.COVERED).isEmpty())
                    .collect(Collectors.toCollection(TreeSet::new));
        }

        Set<Integer> plainMines() {
            Set<Integer> mines = new HashSet<>();
            cells().filter(position::isOpen).forEach(number -> {
                List<Integer> closed = new ArrayList<>(around(number, Position.COVERED));
                closed.addAll(around(number, Position.FLAGGED));
                mines.addAll(closed.size() == position.value(number) ? closed : List.of());
            });
            return mines;
        }

        Set<Integer> decidedByAll() {
            return decided(numbers().stream().mapToInt(Integer::intValue).toArray());
        }

        Set<Integer> decided(int... numbers) {
            List<Integer> covered = Arrays.stream(numbers)
                    .boxed()
                    .flatMap(number -> around(number, Position.COVERED).stream())
                    .distinct()
                    .toList();
            IntStream layouts = IntStream.range(0, 1 << covered.size());
            for (int number : numbers) {
                int touched = around(number, Position.COVERED).stream()
                        .mapToInt(cell -> 1 << covered.indexOf(cell))
                        .sum();
                int lacking = position.value(number)
                        - around(number, Position.FLAGGED).size();
                layouts = layouts.filter(layout -> Integer.bitCount(layout & touched) == lacking);
            }
            int[] fitting = layouts.toArray();
            int varying = Arrays.stream(fitting).reduce(0, (bits, layout) -> bits | layout ^ fitting[0]);
            return covered.stream()
                    .filter(cell -> (varying >> covered.indexOf(cell) & 1) == 0)
                    .collect(Collectors.toSet());
        }

        private List<Integer> around(int number, int value) {
            int[] cells = new int[8];
            return Arrays.stream(cells, 0, Drills.SIZE.neighbours(number, cells))
                    .filter(cell -> position.value(cell) == value)
                    .boxed()
                    .toList();
        }

        private static Stream<Integer> cells() {
            return IntStream.range(0, Drills.SIZE.cells()).boxed();
        }
    }
}
