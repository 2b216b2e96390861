package minesweeper.ui.records.charts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import minesweeper.store.games.Win;
import minesweeper.ui.records.charts.Axis.Tick;
import minesweeper.ui.records.charts.Chart.Bar;
import minesweeper.ui.records.charts.Chart.Dot;
import org.junit.jupiter.api.Test;

class ChartsTest {
    private static final Instant MID_MARCH = Instant.parse("2025-03-15T12:00:00Z");

    private static Win win(int day, int seconds, int bbbv) {
        OptionalDouble speed = seconds == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) bbbv / seconds);
        return new Win(
                day,
                MID_MARCH.plus(Duration.ofDays(day)),
                1000L * seconds,
                bbbv,
                speed,
                OptionalDouble.of(bbbv / 40.0),
                true);
    }

    private static List<Double> heights(List<Dot> dots) {
        return dots.stream().map(Dot::y).toList();
    }

    @Test
    void aRecordFallsOnlyToABetterResult() {
        List<Win> wins = List.of(win(0, 20, 20), win(1, 25, 50), win(2, 20, 10), win(3, 10, 15));
        assertEquals(
                List.of(20.0, 10.0), heights(Charts.time(wins).orElseThrow().records()));
        assertEquals(List.of(1.0, 2.0), heights(Charts.speed(wins).orElseThrow().records()));
        assertEquals(
                List.of(50.0, 125.0),
                heights(Charts.efficiency(wins).orElseThrow().records()));
    }

    @Test
    void someoneElsesWinIsChartedButIsNoPersonalBest() {
        Win theirs = new Win(9, MID_MARCH, 1000, 9, OptionalDouble.of(9), OptionalDouble.of(1), false);
        Chart chart = Charts.time(List.of(theirs, win(1, 20, 9))).orElseThrow();
        assertEquals(List.of(1.0, 20.0), heights(chart.dots()));
        assertEquals(List.of(20.0), heights(chart.records()));
    }

    @Test
    void onlyAMonthWithAFewWinsHasAMedian() {
        List<Win> wins = List.of(win(0, 30, 9), win(1, 10, 9), win(2, 14, 9), win(3, 12, 9), win(31, 5, 9));
        assertEquals(List.of(13.0), heights(Charts.time(wins).orElseThrow().medians()));
    }

    @Test
    void oneVerySlowGameIsCountedButDoesNotStretchTheScale() {
        List<Win> wins = IntStream.range(0, 200)
                .mapToObj(day -> win(day, day == 7 ? 9000 : 10 + day % 10, 9))
                .toList();
        Axis seconds = Charts.time(wins).orElseThrow().y();
        assertEquals(10, seconds.min(), 0.5);
        assertEquals(19, seconds.max(), 0.5);
        Chart spread = Charts.spread(wins).orElseThrow();
        Bar last = spread.bars().get(spread.bars().size() - 1);
        assertEquals(1, last.height());
        assertEquals("19.5 s or more", last.caption());
        assertEquals(20, spread.bars().get(spread.bars().size() - 2).height());
        assertTrue(spread.x().ticks().stream().allMatch(tick -> tick.value() < last.from()));
        assertEquals(200, spread.bars().stream().mapToDouble(Bar::height).sum());
    }

    @Test
    void eachBbbvShowsItsFastestAndThenEarliestWin() {
        Chart chart = Charts.bestPerBbbv(List.of(win(1, 20, 12), win(2, 15, 12), win(3, 15, 12), win(4, 30, 7)))
                .orElseThrow();
        assertEquals(
                List.of(4L, 2L),
                chart.bars().stream().map(bar -> bar.game().getAsLong()).toList());
    }

    @Test
    void aSingleWinInNoTimeHasAScaleButNoSpeed() {
        List<Win> wins = List.of(win(0, 0, 1));
        for (Optional<Chart> chart : List.of(Charts.time(wins), Charts.spread(wins), Charts.bestPerBbbv(wins))) {
            assertTrue(chart.orElseThrow().x().max() > chart.orElseThrow().x().min());
            assertTrue(chart.orElseThrow().y().max() > chart.orElseThrow().y().min());
        }
        assertEquals(Optional.empty(), Charts.speed(wins));
    }

    @Test
    void aWinWithoutADateIsOnlyInTheChartsThatNeedNone() {
        List<Win> wins = List.of(new Win(1, null, 5000, 10, OptionalDouble.of(2), OptionalDouble.of(1), true));
        assertEquals(Optional.empty(), Charts.time(wins));
        assertEquals(1, Charts.spread(wins).orElseThrow().bars().size());
    }

    @Test
    void ticksFallOnRoundNumbersAndMonths() {
        assertEquals(
                List.of("0.2", "0.4", "0.6", "0.8"),
                Axis.between(0.05, 0.8, 0.1).ticks().stream().map(Tick::label).toList());
        Axis year = Axis.ofDates(MID_MARCH, MID_MARCH.plus(Duration.ofDays(365)), ZoneOffset.UTC);
        assertEquals(
                List.of("2025-04", "2025-07", "2025-10", "2026-01"),
                year.ticks().stream().map(Tick::label).toList());
    }
}
