package minesweeper.clicks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;

/** Tries every sequence of clicks on a tiny board, shortest first. It knows the rules, and nothing of groups or 3BV. */
final class EveryPlay {
    private final Minefield field;
    private final int[] around;
    private final int mines;

    private EveryPlay(Minefield field) {
        this.field = field;
        BoardSize size = field.size();
        around = IntStream.range(0, size.cells())
                .map(cell -> bits(other -> other != cell && size.isNear(cell, other)))
                .toArray();
        mines = bits(field::isMine);
    }

    static int fewestClicks(Minefield field) {
        return new EveryPlay(field).search();
    }

    private int bits(IntPredicate test) {
        return IntStream.range(0, field.size().cells())
                .filter(test)
                .map(cell -> 1 << cell)
                .sum();
    }

    /** A position has a bit for each open cell and each flagged mine. */
    private int search() {
        int all = bits(cell -> true);
        Set<Integer> seen = new HashSet<>();
        List<Integer> positions = List.of(0);
        for (int clicks = 1; ; clicks++) {
            List<Integer> next = new ArrayList<>();
            for (int position : positions) {
                for (int cell = 0; cell < around.length; cell++) {
                    int after = click(position, cell);
                    if ((after | mines) == all) {
                        return clicks;
                    }
                    if (seen.add(after)) {
                        next.add(after);
                    }
                }
            }
            positions = next;
        }
    }

    /** Flags a mine, opens a covered cell, or chords on an open one. */
    private int click(int position, int cell) {
        if (field.isMine(cell)) {
            return position | 1 << cell;
        }
        if ((position >> cell & 1) == 0) {
            return open(position, 1 << cell);
        }
        return (around[cell] & mines & ~position) == 0 ? open(position, around[cell]) : position;
    }

    private int open(int position, int cells) {
        int after = position | cells;
        for (int fresh = cells & ~position; fresh != 0; fresh &= fresh - 1) {
            int cell = Integer.numberOfTrailingZeros(fresh);
            after = field.isZero(cell) ? open(after, around[cell]) : after;
        }
        return after;
    }
}
