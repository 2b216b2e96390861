package minesweeper.ui.records.charts;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.StoredGame;
import minesweeper.store.records.Best;
import minesweeper.ui.records.charts.Chart.Bar;
import minesweeper.ui.records.charts.Chart.Dot;

/** Works out each kind of chart of a figure from a level's wins, oldest first. There is none without a win to show. */
final class Charts {
    private static final Texts TEXTS = Texts.of(Charts.class);
    private static final int BARS = 40;
    private static final int FEWEST_FOR_A_MEDIAN = 3;

    /** The line of medians crosses so many months without one. After a longer break it would show a trend that never was. */
    private static final int LONGEST_BREAK = 2;

    private Charts() {}

    /** Returns a dot for each win that has both a place and a value. */
    private static List<Dot> dots(List<StoredGame> wins, Figure figure, Function<StoredGame, OptionalDouble> place) {
        Quantity quantity = new Quantity(figure);
        List<Dot> dots = new ArrayList<>();
        for (StoredGame win : wins) {
            place.apply(win).ifPresent(x -> quantity.of(win).ifPresent(y -> dots.add(new Dot(x, y, win))));
        }
        return dots;
    }

    private static double[] sortedValues(List<Dot> dots) {
        return dots.stream().mapToDouble(Dot::y).sorted().toArray();
    }

    static Optional<Chart> overTheMonths(List<StoredGame> wins, Figure figure) {
        List<Dot> dots = dots(wins, figure, win -> {
            Instant date = win.date();
            return date == null ? OptionalDouble.empty() : OptionalDouble.of(date.toEpochMilli());
        });
        if (dots.isEmpty()) {
            return Optional.empty();
        }
        ZoneId zone = ZoneId.systemDefault();
        Axis x = Axis.ofDates(moment(dots.get(0)), moment(dots.get(dots.size() - 1)), zone);
        double[] values = sortedValues(dots);
        // The worst hundredth is left out, so that one game left running over lunch does not flatten all the others.
        Optional<Comparator<Double>> bestFirst = Best.first(figure);
        boolean leastIsBest =
                bestFirst.filter(order -> order.compare(0.0, 1.0) < 0).isPresent();
        boolean mostIsBest = bestFirst.isPresent() && !leastIsBest;
        double[] usual = Arrays.copyOfRange(
                values, leastIsBest ? 0 : values.length / 100, values.length - (mostIsBest ? 0 : values.length / 100));
        Axis y = Axis.around(usual[0], usual[usual.length - 1], Quantity.leastStep(usual));
        List<Dot> records = bestFirst.map(order -> records(dots, order)).orElse(List.of());
        String title = TEXTS.get("chartMonthsAxis", new Quantity(figure).title());
        return Optional.of(new Chart(title, figure, x, y, dots, records, medians(dots, zone), List.of()));
    }

    private static List<Dot> records(List<Dot> dots, Comparator<Double> bestFirst) {
        List<Dot> records = new ArrayList<>();
        for (Dot dot : dots) {
            if (dot.win().isOwn()
                    && (records.isEmpty()
                            || bestFirst.compare(
                                            dot.y(),
                                            records.get(records.size() - 1).y())
                                    < 0)) {
                records.add(dot);
            }
        }
        return records;
    }

    private static List<List<Dot>> medians(List<Dot> dots, ZoneId zone) {
        Map<YearMonth, List<Dot>> months = new TreeMap<>();
        for (Dot dot : dots) {
            months.computeIfAbsent(YearMonth.from(moment(dot).atZone(zone)), month -> new ArrayList<>())
                    .add(dot);
        }
        months.values().removeIf(month -> month.size() < FEWEST_FOR_A_MEDIAN);
        List<List<Dot>> lines = new ArrayList<>();
        months.forEach((month, itsDots) -> {
            if (IntStream.rangeClosed(1, LONGEST_BREAK + 1)
                    .mapToObj(month::minusMonths)
                    .noneMatch(months::containsKey)) {
                lines.add(new ArrayList<>());
            }
            lines.get(lines.size() - 1).add(median(itsDots));
        });
        return lines;
    }

    private static Instant moment(Dot dot) {
        return Instant.ofEpochMilli((long) dot.x());
    }

    private static Dot median(List<Dot> month) {
        double[] values = sortedValues(month);
        Dot middle = month.get(month.size() / 2);
        return new Dot(middle.x(), (values[(values.length - 1) / 2] + values[values.length / 2]) / 2, middle.win());
    }

    /** The wins that lie far out at either end get a bar of their own, which stands apart and says so. */
    static Optional<Chart> spread(List<StoredGame> wins, Figure figure) {
        double[] values = sortedValues(dots(wins, figure, win -> OptionalDouble.of(0)));
        if (values.length == 0) {
            return Optional.empty();
        }
        double[] usual = Arrays.copyOfRange(values, values.length / 100, values.length - values.length / 100);
        double most = usual[usual.length - 1];
        double least = usual[0] - values[0] <= most - usual[0] ? values[0] : usual[0];
        double leastStep = Quantity.leastStep(usual);
        double step = Axis.roundStep(Math.max((most - least) / Math.min(BARS, 10 + values.length / 4), leastStep));
        long first = Axis.stepsBelow(least, step);
        int count = (int) (Axis.stepsBelow(most, step) - first) + 1;
        int[] counts = new int[count + 2];
        for (double value : values) {
            counts[(int) Math.max(-1, Math.min(Axis.stepsBelow(value, step) - first, count)) + 1]++;
        }
        IntToDoubleFunction start = bar -> (first + bar) * step;
        IntFunction<String> label = bar -> Axis.label(start.applyAsDouble(bar));
        List<Bar> bars = new ArrayList<>();
        if (counts[0] > 0) {
            bars.add(barApart(start.applyAsDouble(-2), step, counts[0], TEXTS.get("chartFirstBar", label.apply(0))));
        }
        for (int i = 0; i < count; i++) {
            String tip = TEXTS.get("chartBarTip", label.apply(i), label.apply(i + 1), counts[i + 1]);
            bars.add(new Bar(
                    start.applyAsDouble(i), start.applyAsDouble(i + 1), counts[i + 1], tip, OptionalLong.empty(), ""));
        }
        if (counts[count + 1] > 0) {
            String caption = TEXTS.get("chartLastBar", label.apply(count));
            bars.add(barApart(start.applyAsDouble(count + 1), step, counts[count + 1], caption));
        }
        Axis x = across(bars, leastStep).withTicksBetween(start.applyAsDouble(0), start.applyAsDouble(count));
        return Optional.of(ofBars(TEXTS.get("chartSpreadAxis", new Quantity(figure).title()), figure, x, bars));
    }

    private static Bar barApart(double from, double width, int wins, String caption) {
        return new Bar(
                from, from + width, wins, caption + "\n" + TEXTS.get("chartWins", wins), OptionalLong.empty(), caption);
    }

    /** Shows the best win of each 3BV, or the middle one if no value of the figure is better than another. */
    static Optional<Chart> byBbbv(List<StoredGame> wins, Figure figure) {
        Map<Double, List<Dot>> byBbbv = new TreeMap<>();
        for (Dot dot : dots(wins, figure, win -> Measure.BBBV.of(win.stats()))) {
            byBbbv.computeIfAbsent(dot.x(), bbbv -> new ArrayList<>()).add(dot);
        }
        Optional<Comparator<Double>> bestFirst = Best.first(figure);
        List<Bar> bars = new ArrayList<>();
        for (List<Dot> dots : byBbbv.values()) {
            dots.sort(Comparator.comparing(Dot::y, bestFirst.orElse(Comparator.naturalOrder())));
            Dot dot = dots.get(bestFirst.isPresent() ? 0 : (dots.size() - 1) / 2);
            bars.add(new Bar(
                    dot.x() - 0.5,
                    dot.x() + 0.5,
                    dot.y(),
                    Chart.tip(dot.win(), figure),
                    OptionalLong.of(dot.win().id()),
                    ""));
        }
        String title = TEXTS.get(
                bestFirst.isPresent() ? "chartBestByBbbvAxis" : "chartMedianByBbbvAxis", new Quantity(figure).title());
        return bars.isEmpty() ? Optional.empty() : Optional.of(ofBars(title, figure, across(bars, 1), bars));
    }

    private static Axis across(List<Bar> bars, double leastStep) {
        return Axis.between(bars.get(0).from(), bars.get(bars.size() - 1).to(), leastStep);
    }

    private static Chart ofBars(String title, Figure figure, Axis x, List<Bar> bars) {
        double[] heights = bars.stream().mapToDouble(Bar::height).sorted().toArray();
        Axis y = Axis.around(
                Math.min(0, heights[0]), Math.max(0, heights[heights.length - 1]), Quantity.leastStep(heights));
        return new Chart(title, figure, x, y, List.of(), List.of(), List.of(), bars);
    }
}
