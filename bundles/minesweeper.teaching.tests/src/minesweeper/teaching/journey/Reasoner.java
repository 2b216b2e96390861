package minesweeper.teaching.journey;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.solver.hints.Clues;

/** Plays a puzzle as someone would who knows only some of the ideas, and always uses the easiest that helps. */
final class Reasoner {
    /** In the order of the lessons. A 1-2 that is part of a longer row goes by the row's name. */
    enum Idea {
        NONE,
        /** A number has all its mines. */
        SATISFIED,
        /** A number needs all its cells. */
        FULL,
        ONE_ONE,
        ONE_TWO,
        ONE_TWO_ONE,
        ONE_TWO_TWO_ONE,
        SUBTRACTING,
        CORNER,
        ANY_TWO_NUMBERS,
        /** Two numbers settle a third. */
        CHAIN,
        /** Whatever the numbers prove without the count of mines. */
        ANY_NUMBERS,
        /** One or two numbers need all the mines that are left. */
        COUNTING
    }

    /** When the player flags and chords. */
    enum Habit {
        FLAGS_EVERYTHING,
        SAVES_CLICKS
    }

    record Click(boolean flags, int cell) {}

    private record Finding(Idea idea, BitSet safe, BitSet mines) {}

    /** A number, the mines that it still lacks, and its neighbours of which nothing is known. */
    private record Clue(int cell, int lacks, BitSet cells) {}

    final List<Click> clicks = new ArrayList<>();
    final List<Idea> used = new ArrayList<>();
    final BitSet open = new BitSet();
    final BitSet mines = new BitSet();

    private final BitSet safe = new BitSet();
    private final BitSet flags = new BitSet();
    private final Puzzle puzzle;
    private final Minefield field;
    private final BoardSize size;
    private final Set<Idea> known;
    private int chosen;

    Reasoner(Puzzle puzzle, Set<Idea> known) {
        this.puzzle = puzzle;
        this.known = known;
        field = puzzle.mines();
        size = field.size();
        for (int cell = 0; cell < size.cells(); cell++) {
            open.set(cell, puzzle.start().isOpen(cell));
            flags.set(cell, puzzle.start().isFlagged(cell));
        }
        safe.or(open);
        mines.or(flags);
    }

    /** Returns whether the goal was reached, whatever the clicks and the time. */
    boolean play(Habit habit) {
        int flagsAtStart = flags.cardinality();
        while (!isCleared()) {
            if (puzzle.aim() == Aim.SAFE_CELLS && chosen >= puzzle.target()
                    || puzzle.aim() == Aim.FLAGS && flags.cardinality() - flagsAtStart >= puzzle.target()) {
                return true;
            }
            boolean looksFurther = puzzle.aim() == Aim.CLICKS && think(Idea.FULL);
            if (!looksFurther && !move(habit) && !think(Idea.COUNTING)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the fewest clicks without a flag, even for someone who sees the mines: the 3BV that is left. */
    int clicksWithoutChords() {
        int count = 0;
        for (boolean zeros : new boolean[] {true, false}) {
            for (int cell = 0; cell < size.cells(); cell++) {
                if (!open.get(cell) && !field.isMine(cell) && field.isZero(cell) == zeros) {
                    reveal(cell);
                    count++;
                }
            }
        }
        return count;
    }

    private boolean isCleared() {
        return open.cardinality() == size.cells() - size.mines();
    }

    private boolean move(Habit habit) {
        BitSet unflagged = minus(mines, flags);
        if (habit == Habit.FLAGS_EVERYTHING && !unflagged.isEmpty()) {
            unflagged.stream().forEach(this::flag);
            return true;
        }
        BitSet waiting = minus(safe, open);
        if (waiting.isEmpty() || puzzle.aim() == Aim.FLAGS) {
            return false;
        }
        Optional<Integer> chord = puzzle.aim() == Aim.CLICKS ? bestChord() : Optional.empty();
        chord.ifPresent(number -> both(around(number), unflagged).stream().forEach(this::flag));
        int cell = chord.orElse(waiting.nextSetBit(0));
        clicks.add(new Click(false, cell));
        chosen++;
        (chord.isPresent() ? both(around(cell), waiting).stream() : IntStream.of(cell)).forEach(this::reveal);
        return true;
    }

    private Optional<Integer> bestChord() {
        BitSet waiting = minus(safe, open);
        BitSet unflagged = minus(mines, flags);
        ToIntFunction<Integer> saved = number -> both(around(number), waiting).cardinality()
                - both(around(number), unflagged).cardinality()
                - 1;
        return open.stream()
                .boxed()
                .filter(number -> clue(number).cells.isEmpty() && saved.applyAsInt(number) >= 0)
                .max(Comparator.comparingInt(saved));
    }

    private void flag(int cell) {
        flags.set(cell);
        if (!puzzle.flagsItself()) {
            clicks.add(new Click(true, cell));
        }
    }

    private void reveal(int cell) {
        if (!open.get(cell)) {
            open.set(cell);
            safe.set(cell);
            if (field.isZero(cell)) {
                around(cell).stream().forEach(this::reveal);
            }
        }
    }

    private boolean think(Idea hardest) {
        List<Clue> clues = open.stream()
                .filter(cell -> !field.isZero(cell))
                .mapToObj(this::clue)
                .filter(clue -> !clue.cells.isEmpty())
                .toList();
        Optional<Finding> found = easiest(clues.stream().flatMap(this::alone));
        if (hardest != Idea.FULL) {
            found = found.or(() ->
                            easiest(clues.stream().flatMap(one -> clues.stream().flatMap(other -> pair(one, other)))))
                    .or(() -> known.contains(Idea.CHAIN)
                            ? easiest(clues.stream().flatMap(middle -> chains(middle, clues)))
                            : Optional.empty())
                    .or(() -> known.contains(Idea.ANY_NUMBERS) ? easiest(byAllNumbers(clues)) : Optional.empty())
                    .or(() -> known.contains(Idea.COUNTING) ? easiest(counting(clues)) : Optional.empty());
        }
        found.ifPresent(finding -> {
            used.add(finding.idea);
            safe.or(finding.safe);
            mines.or(finding.mines);
        });
        return found.isPresent();
    }

    private Optional<Finding> easiest(Stream<Finding> findings) {
        return findings.filter(
                        finding -> known.contains(finding.idea) || finding.idea == Idea.FULL && puzzle.flagsItself())
                .filter(finding -> !finding.safe.isEmpty() || !finding.mines.isEmpty())
                .min(Comparator.comparing(Finding::idea));
    }

    private Stream<Finding> alone(Clue clue) {
        if (clue.lacks == 0) {
            return Stream.of(new Finding(Idea.SATISFIED, clue.cells, new BitSet()));
        }
        return clue.lacks == clue.cells.cardinality()
                ? Stream.of(new Finding(Idea.FULL, new BitSet(), clue.cells))
                : Stream.empty();
    }

    /** The greater number needs all of its own cells, and so fills the lesser one from those that they share. */
    private Stream<Finding> pair(Clue lesser, Clue greater) {
        if (!lesser.cells.intersects(greater.cells)) {
            return Stream.empty();
        }
        BitSet own = minus(greater.cells, lesser.cells);
        return greater.lacks - lesser.lacks == own.cardinality()
                ? Stream.of(new Finding(nameOf(lesser, greater), minus(lesser.cells, greater.cells), own))
                : Stream.empty();
    }

    private Idea nameOf(Clue lesser, Clue greater) {
        int dx = size.x(greater.cell) - size.x(lesser.cell);
        int dy = size.y(greater.cell) - size.y(lesser.cell);
        if (Math.abs(dx) + Math.abs(dy) != 1
                || lesser.lacks != 1
                || greater.lacks > 2
                || greater.cells.cardinality() > 3) {
            return Idea.ANY_TWO_NUMBERS;
        }
        if (lesser.cells.cardinality() > 3) {
            return Idea.CORNER;
        }
        if (field.number(lesser.cell) != 1 || field.number(greater.cell) != greater.lacks) {
            return Idea.SUBTRACTING;
        }
        if (greater.lacks == 1) {
            return Idea.ONE_ONE;
        }
        int x = size.x(greater.cell);
        int y = size.y(greater.cell);
        if (isPlain(x + dx, y + dy, 1)) {
            return Idea.ONE_TWO_ONE;
        }
        return isPlain(x + dx, y + dy, 2) && isPlain(x + 2 * dx, y + 2 * dy, 1) ? Idea.ONE_TWO_TWO_ONE : Idea.ONE_TWO;
    }

    private boolean isPlain(int x, int y, int number) {
        int cell = size.cell(x, y);
        return size.contains(x, y) && open.get(cell) && field.number(cell) == number && clue(cell).lacks == number;
    }

    private Stream<Finding> chains(Clue middle, List<Clue> clues) {
        List<Clue> near = clues.stream()
                .filter(clue -> clue != middle && clue.cells.intersects(middle.cells))
                .toList();
        return near.stream()
                .flatMap(one -> near.stream()
                        .filter(other -> !both(one.cells, other.cells).intersects(middle.cells))
                        .flatMap(other -> chain(middle, one, other)));
    }

    private static Stream<Finding> chain(Clue middle, Clue one, Clue other) {
        BitSet rest = minus(minus(middle.cells, one.cells), other.cells);
        int least = Math.max(0, one.lacks - minus(one.cells, middle.cells).cardinality())
                + Math.max(0, other.lacks - minus(other.cells, middle.cells).cardinality());
        if (least == middle.lacks) {
            return Stream.of(new Finding(Idea.CHAIN, rest, new BitSet()));
        }
        return one.lacks + other.lacks + rest.cardinality() == middle.lacks
                ? Stream.of(new Finding(Idea.CHAIN, new BitSet(), rest))
                : Stream.empty();
    }

    private Stream<Finding> byAllNumbers(List<Clue> clues) {
        Clues numbers = new Clues(size, cell -> open.get(cell) ? field.number(cell) : Position.COVERED);
        Finding finding = new Finding(Idea.ANY_NUMBERS, new BitSet(), new BitSet());
        clues.stream()
                .flatMapToInt(clue -> clue.cells.stream())
                .distinct()
                .filter(cell -> numbers.proveNearby(cell, field::isMine))
                .forEach(cell -> (field.isMine(cell) ? finding.mines : finding.safe).set(cell));
        return Stream.of(finding);
    }

    private Stream<Finding> counting(List<Clue> clues) {
        BitSet unknown = new BitSet();
        unknown.set(0, size.cells());
        BitSet blank = minus(minus(unknown, safe), mines);
        int left = size.mines() - mines.cardinality();
        List<Clue> orNone = Stream.concat(Stream.of(new Clue(0, 0, new BitSet())), clues.stream())
                .toList();
        return orNone.stream()
                .flatMap(one -> orNone.stream()
                        .filter(other -> !one.cells.intersects(other.cells) && one.lacks + other.lacks == left)
                        .map(other ->
                                new Finding(Idea.COUNTING, minus(minus(blank, one.cells), other.cells), new BitSet())));
    }

    private Clue clue(int number) {
        BitSet around = around(number);
        return new Clue(
                number, field.number(number) - both(around, mines).cardinality(), minus(minus(around, safe), mines));
    }

    private BitSet around(int cell) {
        int[] cells = new int[Shape.MOST_NEIGHBOURS];
        BitSet around = new BitSet();
        for (int i = size.neighbours(cell, cells) - 1; i >= 0; i--) {
            around.set(cells[i]);
        }
        return around;
    }

    private static BitSet minus(BitSet all, BitSet some) {
        BitSet rest = (BitSet) all.clone();
        rest.andNot(some);
        return rest;
    }

    private static BitSet both(BitSet one, BitSet other) {
        BitSet shared = (BitSet) one.clone();
        shared.and(other);
        return shared;
    }
}
