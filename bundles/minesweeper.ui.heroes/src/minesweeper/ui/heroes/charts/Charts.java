package minesweeper.ui.heroes.charts;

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
import java.util.stream.DoubleStream;
import minesweeper.store.Win;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import minesweeper.ui.heroes.charts.Chart.Bar;
import minesweeper.ui.heroes.charts.Chart.Dot;
import org.eclipse.osgi.util.NLS;

/** Works out each kind of chart from a level's wins, oldest first. There is none without a win to show. */
final class Charts {
    private static final int BARS = 40;
    private static final int FEWEST_FOR_A_MEDIAN = 3;

    private Charts() {}

    static Optional<Chart> time(List<Win> wins) {
        return overTheMonths(
                Messages.chartTimeAxis, wins, win -> OptionalDouble.of(seconds(win)), Comparator.naturalOrder());
    }

    static Optional<Chart> speed(List<Win> wins) {
        return overTheMonths(Messages.chartSpeedAxis, wins, Win::bbbvPerSecond, Comparator.reverseOrder());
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
                if (records.isEmpty()
                        || bestFirst.compare(
                                        dot.y(), records.get(records.size() - 1).y())
                                < 0) {
                    records.add(dot);
                }
            }
        }
        if (dots.isEmpty()) {
            return Optional.empty();
        }
        Axis x = Axis.ofDates(moment(dots.get(0)), moment(dots.get(dots.size() - 1)), zone);
        double top = Math.max(
                usualMost(dots.stream().mapToDouble(Dot::y)),
                records.get(records.size() - 1).y());
        List<Dot> medians = months.values().stream()
                .filter(month -> month.size() >= FEWEST_FOR_A_MEDIAN)
                .map(Charts::median)
                .toList();
        return Optional.of(new Chart(title, x, Axis.around(0, top, 0.1), dots, records, medians, List.of()));
    }

    private static Instant moment(Dot dot) {
        return Instant.ofEpochMilli((long) dot.x());
    }

    private static Dot median(List<Dot> month) {
        double[] values = month.stream().mapToDouble(Dot::y).sorted().toArray();
        Dot middle = month.get(month.size() / 2);
        return new Dot(middle.x(), (values[(values.length - 1) / 2] + values[values.length / 2]) / 2, middle.win());
    }

    /** Leaves out the top hundredth, so that one game left running over lunch does not flatten all the others. */
    private static double usualMost(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length - 1 - sorted.length / 100];
    }

    static Optional<Chart> spread(List<Win> wins) {
        if (wins.isEmpty()) {
            return Optional.empty();
        }
        double least = wins.stream().mapToDouble(Charts::seconds).min().orElseThrow();
        double most = usualMost(wins.stream().mapToDouble(Charts::seconds));
        int wanted = Math.min(BARS, 10 + wins.size() / 4);
        long stepMs = Math.round(1000 * Axis.roundStep(Math.max((most - least) / wanted, 0.1)));
        long first = Math.round(1000 * least) / stepMs;
        int[] counts = new int[(int) (Math.round(1000 * most) / stepMs - first) + 1];
        wins.forEach(win -> counts[(int) Math.min(win.timeMs() / stepMs - first, counts.length - 1)]++);
        List<Bar> bars = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            double from = (first + i) * stepMs / 1000.0;
            double to = (first + i + 1) * stepMs / 1000.0;
            String count = Wording.count(counts[i]);
            String tip = i == counts.length - 1
                    ? NLS.bind(Messages.chartLastBarTip, Axis.label(from), count)
                    : NLS.bind(Messages.chartBarTip, new Object[] {Axis.label(from), Axis.label(to), count});
            bars.add(new Bar(from, to, counts[i], tip, OptionalLong.empty()));
        }
        return Optional.of(ofBars(Messages.chartSpreadAxis, bars, 0.1, 1));
    }

    static Optional<Chart> bestPerBbbv(List<Win> wins) {
        Map<Integer, Win> best = new TreeMap<>();
        wins.forEach(win ->
                best.merge(win.bbbv(), win, (earlier, later) -> later.timeMs() < earlier.timeMs() ? later : earlier));
        List<Bar> bars = best.values().stream()
                .map(win -> new Bar(
                        win.bbbv() - 0.5, win.bbbv() + 0.5, seconds(win), Chart.tip(win), OptionalLong.of(win.id())))
                .toList();
        return bars.isEmpty() ? Optional.empty() : Optional.of(ofBars(Messages.chartByBbbvAxis, bars, 1, 0.1));
    }

    private static Chart ofBars(String title, List<Bar> bars, double leastStepX, double leastStepY) {
        Axis x = Axis.around(bars.get(0).from(), bars.get(bars.size() - 1).to(), leastStepX);
        Axis y = Axis.around(0, bars.stream().mapToDouble(Bar::height).max().orElseThrow(), leastStepY);
        return new Chart(title, x, y, List.of(), List.of(), List.of(), bars);
    }

    private static double seconds(Win win) {
        return win.timeMs() / 1000.0;
    }
}
