package minesweeper.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;

/** Tries every layout of a small position. A layout has one bit for each cell. */
public final class BruteForce {
    private final Position position;
    private final long[] neighbours;
    private final List<Long> layouts = new ArrayList<>();

    public BruteForce(Position position) {
        this.position = position;
        BoardSize size = position.size();
        neighbours = new long[size.cells()];
        for (int cell = 0; cell < size.cells(); cell++) {
            for (int other = 0; other < size.cells(); other++) {
                neighbours[cell] |= other != cell && size.isNear(cell, other) ? 1L << other : 0;
            }
        }
        place(0, 0, size.mines());
    }

    public int layouts() {
        return layouts.size();
    }

    public List<Minefield> minefields() {
        BoardSize size = position.size();
        return layouts.stream()
                .map(layout -> Minefield.of(
                        size, BitSet.valueOf(new long[] {layout}).stream().toArray()))
                .toList();
    }

    public double probability(int cell) {
        return (double) layouts.stream().filter(layout -> isMine(layout, cell)).count() / layouts.size();
    }

    /** Returns how many layouts perfect play wins after opening a cell. */
    public int winsAfter(int cell) {
        return byNumber(layouts, cell).values().stream().mapToInt(this::wins).sum();
    }

    private int wins(List<Long> possible) {
        List<Map<Integer, List<Long>>> moves = IntStream.range(0, neighbours.length)
                .mapToObj(cell -> byNumber(possible, cell))
                .filter(outcomes -> outcomes.size() > 1)
                .sorted(Comparator.comparingInt(outcomes -> -survivors(outcomes)))
                .toList();
        int best = 1;
        for (Map<Integer, List<Long>> outcomes : moves) {
            if (survivors(outcomes) > best) {
                best = Math.max(
                        best, outcomes.values().stream().mapToInt(this::wins).sum());
            }
        }
        return best;
    }

    private static int survivors(Map<Integer, List<Long>> outcomes) {
        return outcomes.values().stream().mapToInt(List::size).sum();
    }

    private Map<Integer, List<Long>> byNumber(List<Long> possible, int cell) {
        return possible.stream()
                .filter(layout -> !isMine(layout, cell))
                .collect(Collectors.groupingBy(layout -> number(layout, cell)));
    }

    private void place(long layout, int from, int mines) {
        if (mines == 0) {
            if (IntStream.range(0, neighbours.length)
                    .allMatch(cell -> !position.isOpen(cell) || position.value(cell) == number(layout, cell))) {
                layouts.add(layout);
            }
            return;
        }
        for (int cell = from; cell < neighbours.length; cell++) {
            if (!position.isOpen(cell)) {
                place(layout | 1L << cell, cell + 1, mines - 1);
            }
        }
    }

    private int number(long layout, int cell) {
        return Long.bitCount(layout & neighbours[cell]);
    }

    private static boolean isMine(long layout, int cell) {
        return (layout >> cell & 1) != 0;
    }
}
