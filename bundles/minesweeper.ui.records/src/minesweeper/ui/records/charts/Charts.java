package minesweeper.ui.records.charts;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.Win;
import minesweeper.ui.records.charts.Chart.Bar;
import minesweeper.ui.records.charts.Chart.Dot;

/** Works out each kind of chart from a level's wins, oldest first. There is none without a win to show. */
final class Charts {
    private static final Texts TEXTS = Texts.of(Charts.class);
    private static final int BARS = 40;
    private static final int FEWEST_FOR_A_MEDIAN = 3;

    private Charts() {}

    static Optional<Chart> time(List<Win> wins) {
        return overTheMonths(
                TEXTS.get("chartTimeAxis"), wins, win -> OptionalDouble.of(seconds(win)), Comparator.naturalOrder());
    }

    static Optional<Chart> speed(List<Win> wins) {
        return overTheMonths(TEXTS.get("chartSpeedAxis"), wins, Win::bbbvPerSecond, Comparator.reverseOrder());
    }

    static Optional<Chart> efficiency(List<Win> wins) {
        return overTheMonths(
                TEXTS.get("chartEfficiencyAxis"),
                wins,
                win -> win.efficiency().stream().map(share -> 100 * share).findFirst(),
                Comparator.reverseOrder());
    }

    private static Optional<Chart> overTheMonths(
            String title, List<Win> wins, Function<Win, OptionalDouble> measure, Comparator<Double> bestFirst) {
        ZoneId zone = ZoneId.systemDefault();
        List<Dot> dots = new ArrayList<>();
        List<Dot> records = new ArrayList<>();
        Map<YearMonth, List<Dot>> months = new TreeMap<>();
        for (Win win : wins) {
            Instant date = win.date();
            OptionalDouble value = measure.apply(win);
            if (date != null && value.isPresent()) {
                Dot dot = new Dot(date.toEpochMilli(), value.getAsDouble(), win);
                dots.add(dot);
                months.computeIfAbsent(YearMonth.from(date.atZone(zone)), month -> new ArrayList<>())
                        .add(dot);
                if (win.own()
                        && (records.isEmpty()
                                || bestFirst.compare(
                                                dot.y(),
                                                records.get(records.size() - 1).y())
                                        < 0)) {
                    records.add(dot);
                }
            }
        }
        if (dots.isEmpty()) {
            return Optional.empty();
        }
        Axis x = Axis.ofDates(moment(dots.get(0)), moment(dots.get(dots.size() - 1)), zone);
        List<Double> ranked = dots.stream().map(Dot::y).sorted(bestFirst).toList();
        double best = ranked.get(0);
        double worst = ranked.get(usualCount(ranked.size()) - 1);
        Axis y = Axis.around(Math.min(best, worst), Math.max(best, worst), 0.1);
        List<Dot> medians = months.values().stream()
                .filter(month -> month.size() >= FEWEST_FOR_A_MEDIAN)
                .map(Charts::median)
                .toList();
        return Optional.of(new Chart(title, x, y, dots, records, medians, List.of()));
    }

    private static Instant moment(Dot dot) {
        return Instant.ofEpochMilli((long) dot.x());
    }

    private static Dot median(List<Dot> month) {
        double[] values = month.stream().mapToDouble(Dot::y).sorted().toArray();
        Dot middle = month.get(month.size() / 2);
        return new Dot(middle.x(), (values[(values.length - 1) / 2] + values[values.length / 2]) / 2, middle.win());
    }

    /** Leaves out the worst hundredth, so that one game left running over lunch does not flatten all the others. */
    private static int usualCount(int games) {
        return games - games / 100;
    }

    /** The wins that are too slow for the scale get a bar of their own, which stands apart and says so. */
    static Optional<Chart> spread(List<Win> wins) {
        if (wins.isEmpty()) {
            return Optional.empty();
        }
        long[] times = wins.stream().mapToLong(Win::timeMs).sorted().toArray();
        long most = times[usualCount(times.length) - 1];
        int wanted = Math.min(BARS, 10 + wins.size() / 4);
        long stepMs = Math.round(Axis.roundStep(Math.max((double) (most - times[0]) / wanted, 100)));
        long first = times[0] / stepMs;
        int usual = (int) (most / stepMs - first) + 1;
        int[] counts = new int[usual + 1];
        LongStream.of(times).forEach(time -> counts[(int) Math.min(time / stepMs - first, usual)]++);
        IntToDoubleFunction start = bar -> (first + bar) * stepMs / 1000.0;
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < usual; i++) {
            double from = start.applyAsDouble(i);
            double to = start.applyAsDouble(i + 1);
            String tip = TEXTS.get("chartBarTip", Axis.label(from), Axis.label(to), counts[i]);
            bars.add(new Bar(from, to, counts[i], tip, OptionalLong.empty(), ""));
        }
        double end = start.applyAsDouble(usual);
        if (counts[usual] > 0) {
            String tip = TEXTS.get("chartLastBarTip", Axis.label(end), counts[usual]);
            String caption = TEXTS.get("chartLastBar", Axis.label(end));
            bars.add(new Bar(
                    start.applyAsDouble(usual + 1),
                    start.applyAsDouble(usual + 2),
                    counts[usual],
                    tip,
                    OptionalLong.empty(),
                    caption));
        }
        Chart chart = ofBars(TEXTS.get("chartSpreadAxis"), bars, 0.1, 1);
        return Optional.of(new Chart(
                chart.title(), chart.x().withTicksUpTo(end), chart.y(), List.of(), List.of(), List.of(), bars));
    }

    static Optional<Chart> bestPerBbbv(List<Win> wins) {
        Map<Integer, Win> best = new TreeMap<>();
        wins.forEach(win ->
                best.merge(win.bbbv(), win, (earlier, later) -> later.timeMs() < earlier.timeMs() ? later : earlier));
        List<Bar> bars = best.values().stream()
                .map(win -> new Bar(
                        win.bbbv() - 0.5,
                        win.bbbv() + 0.5,
                        seconds(win),
                        Chart.tip(win),
                        OptionalLong.of(win.id()),
                        ""))
                .toList();
        return bars.isEmpty() ? Optional.empty() : Optional.of(ofBars(TEXTS.get("chartByBbbvAxis"), bars, 1, 0.1));
    }

    private static Chart ofBars(String title, List<Bar> bars, double leastStepX, double leastStepY) {
        Axis x = Axis.between(bars.get(0).from(), bars.get(bars.size() - 1).to(), leastStepX);
        Axis y = Axis.around(0, bars.stream().mapToDouble(Bar::height).max().orElseThrow(), leastStepY);
        return new Chart(title, x, y, List.of(), List.of(), List.of(), bars);
    }

    private static double seconds(Win win) {
        return win.timeMs() / 1000.0;
    }
}
