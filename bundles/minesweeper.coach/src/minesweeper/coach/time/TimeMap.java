package minesweeper.coach.time;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Cover;

/** Time summed over the places of a board, in blocks of a few cells. */
public record TimeMap(BoardSize size, List<Spot> spots) {
    private static final int SMALLEST_BLOCK = 3;

    /** Blocks grow on a board with more than this many of them along a side. */
    private static final int MOST_BLOCKS = 100;

    /** Some time that belongs to a cell. */
    public record Share(int cell, double ms) {}

    /** A block's time, at its centre of weight. In a comparison it is negative where time was gained. */
    public record Spot(int cell, double ms) {}

    /** The spots come the largest first. */
    public static TimeMap of(BoardSize size, Stream<Share> shares) {
        return of(size, shares, SMALLEST_BLOCK);
    }

    private static TimeMap of(BoardSize size, Stream<Share> shares, int smallestBlock) {
        int side = Math.max(smallestBlock, Math.max(size.width(), size.height()) / MOST_BLOCKS);
        Map<Integer, List<Share>> blocks = shares.collect(
                Collectors.groupingBy(share -> size.cell(size.x(share.cell) / side, size.y(share.cell) / side)));
        return new TimeMap(
                size,
                blocks.values().stream()
                        .map(block -> new Spot(
                                centre(size, block),
                                block.stream().mapToDouble(Share::ms).sum()))
                        .filter(spot -> spot.ms != 0)
                        .sorted(Comparator.comparingDouble(spot -> -Math.abs(spot.ms)))
                        .toList());
    }

    private static int centre(BoardSize size, List<Share> block) {
        double weight = 0;
        double x = 0;
        double y = 0;
        for (Share share : block) {
            double mass = Math.abs(share.ms) + 1;
            weight += mass;
            x += mass * size.x(share.cell);
            y += mass * size.y(share.cell);
        }
        return size.cell((int) Math.round(x / weight), (int) Math.round(y / weight));
    }

    /** Returns how much longer one game took than another on the same board, over the cells that both opened. */
    public static TimeMap between(ClickLog one, ClickLog other) {
        double[] ones = timeOfCells(one);
        double[] others = timeOfCells(other);
        return of(
                one.game().size(),
                IntStream.range(0, ones.length)
                        .filter(cell -> one.game().cover(cell) == Cover.OPEN
                                && other.game().cover(cell) == Cover.OPEN)
                        .mapToObj(cell -> new Share(cell, ones[cell] - others[cell])),
                // Two players cut the board into pieces differently, which evens out over a larger block.
                SMALLEST_BLOCK + 2);
    }

    /** Gives the time since cells last opened to those that open next, in equal shares. */
    private static double[] timeOfCells(ClickLog log) {
        double[] times = new double[log.game().size().cells()];
        long owedMs = 0;
        for (TimedClick click : log.clicks()) {
            owedMs += click.gapMs();
            for (int cell : click.opened()) {
                times[cell] = (double) owedMs / click.opened().length;
            }
            owedMs = click.opened().length > 0 ? 0 : owedMs;
        }
        return times;
    }
}
