package minesweeper.solver.hints;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.BoardSize;

/** Names the reasoning behind a move. */
public final class Patterns {
    /** About how many numbers around a cell are read: first those at a glance, then those within sight. */
    private static final int[] REACHES = {12, 48};

    private Patterns() {}

    /** Names the easiest way to decide a covered cell from the numbers near it. Its cost is the same on any board. */
    public static Optional<Pattern> near(Clues numbers, int cell) {
        // Most moves end here, where no steps are written down.
        for (int reach : REACHES) {
            if (new Trial(numbers, numbers.outwardsFrom(cell, reach), cell, any -> false).isDecidedBySingleNumbers()) {
                return Optional.of(Pattern.ONE_NUMBER);
            }
        }
        for (int reach : REACHES) {
            Optional<Deduction> step = Derivation.of(numbers, numbers.outwardsFrom(cell, reach), cell);
            if (step.isPresent()) {
                return step.map(last -> of(numbers, last));
            }
        }
        return Optional.empty();
    }

    /** Names a step together with all that leads to it. */
    static Pattern of(Clues numbers, Deduction last) {
        List<Deduction> comparisons =
                last.inOrder().stream().filter(Deduction::comparesNumbers).toList();
        long pairs = comparisons.stream()
                .map(step -> Set.of(step.number().cell(), step.partner().cell()))
                .distinct()
                .count();
        if (pairs > 1) {
            return Pattern.CHAIN;
        }
        return pairs == 0 ? Pattern.ONE_NUMBER : ofLast(numbers, comparisons.get(0));
    }

    /** Names a step by itself. */
    static Pattern ofLast(Clues numbers, Deduction step) {
        if (!step.comparesNumbers()) {
            return Pattern.ONE_NUMBER;
        }
        int first = step.number().cell();
        int second = step.partner().cell();
        Pattern reduced = ofPair(numbers, first, second);
        return reduced == Pattern.TWO_NUMBERS
                ? inLine(
                        numbers,
                        first,
                        step.number().lacking(),
                        second,
                        step.partner().lacking())
                : reduced;
    }

    /** Names the comparison of two numbers, once the mines that single numbers show are subtracted. */
    public static Pattern ofPair(Clues numbers, int first, int second) {
        return inLine(numbers, first, reduced(numbers, first), second, reduced(numbers, second));
    }

    private static Pattern inLine(Clues numbers, int first, int firstLacks, int second, int secondLacks) {
        BoardSize size = numbers.size();
        // The names are those of rows along a wall of squares.
        if (!size.isSquare()
                || Math.abs(size.x(first) - size.x(second)) + Math.abs(size.y(first) - size.y(second)) != 1) {
            return Pattern.TWO_NUMBERS;
        }
        if (firstLacks * secondLacks == 1) {
            return Pattern.ONE_ONE;
        }
        if (firstLacks * secondLacks != 2) {
            return Pattern.TWO_NUMBERS;
        }
        int one = firstLacks == 1 ? first : second;
        int two = firstLacks == 1 ? second : first;
        if (continuesWith(numbers, one, two, 1)) {
            return Pattern.ONE_TWO_ONE;
        }
        boolean longer = continuesWith(numbers, one, two, 2) && continuesWith(numbers, two, 2 * two - one, 1);
        return longer ? Pattern.ONE_TWO_TWO_ONE : Pattern.ONE_TWO;
    }

    /** Tells whether a 2 lies along a wall of three cells, and the line through it goes on with a given number. */
    private static boolean continuesWith(Clues numbers, int from, int two, int lacking) {
        BoardSize size = numbers.size();
        int dx = size.x(two) - size.x(from);
        int dy = size.y(two) - size.y(from);
        int next = 2 * two - from;
        if (!size.contains(size.x(two) + dx, size.y(two) + dy) || !numbers.isOpen(next)) {
            return false;
        }
        int[] wall = Arrays.stream(numbers.coveredAround(two))
                .filter(cell -> !isPlainMine(numbers, cell))
                .map(cell -> dx == 0 ? size.x(cell) : size.y(cell))
                .toArray();
        return wall.length == 3 && wall[0] == wall[1] && wall[1] == wall[2] && reduced(numbers, next) == lacking;
    }

    /** Subtracts the mines that one number shows, as players do before they look for a pattern. */
    private static int reduced(Clues numbers, int number) {
        int lacking = numbers.shown(number);
        for (int cell : numbers.coveredAround(number)) {
            lacking -= isPlainMine(numbers, cell) ? 1 : 0;
        }
        return lacking;
    }

    static boolean isPlainMine(Clues numbers, int cell) {
        return Arrays.stream(numbers.touching(cell))
                .anyMatch(number -> numbers.shown(number) == numbers.coveredAround(number).length);
    }
}
