package minesweeper.ui.records.charts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import minesweeper.engine.text.Texts;
import minesweeper.ui.records.Palette;
import minesweeper.ui.records.charts.Axis.Tick;
import minesweeper.ui.records.charts.Chart.Bar;
import minesweeper.ui.records.charts.Chart.Dot;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** A chart laid out at one size: it paints itself, and knows what lies under the pointer. */
final class Plot {
    private static final Texts TEXTS = Texts.of(Plot.class);

    /** A dot or bar under the pointer. */
    record Hit(Rectangle bounds, String tip, OptionalLong game) {}

    private static final int MARGIN = 8;
    private static final int REACH = 8;

    /** From this many dots on they would cover each other, and are drawn as a cloud. */
    private static final int CROWD = 1500;

    private static final int CLOUD_CELL = 2;

    private final Chart chart;
    private final Rectangle area;
    private final int lineHeight;

    Plot(Chart chart, Point size, GC gc) {
        this.chart = chart;
        lineHeight = gc.getFontMetrics().getHeight();
        int left = 2 * MARGIN
                + chart.y().ticks().stream()
                        .mapToInt(tick -> gc.stringExtent(tick.label()).x)
                        .max()
                        .orElse(0);
        int top = 2 * MARGIN + lineHeight;
        area = new Rectangle(
                left, top, Math.max(1, size.x - left - 3 * MARGIN), Math.max(1, size.y - top - lineHeight - MARGIN));
    }

    private int x(double value) {
        return area.x + (int) Math.round(chart.x().share(value) * area.width);
    }

    private int y(double value) {
        return area.y + area.height - (int) Math.round(chart.y().share(value) * area.height);
    }

    private Rectangle bounds(Bar bar) {
        int width = x(bar.to()) - x(bar.from());
        int height = bar.height() == 0 ? 0 : Math.max(1, Math.abs(y(0) - y(bar.height())));
        return new Rectangle(
                x(bar.from()),
                bar.height() < 0 ? y(0) : y(0) - height,
                Math.max(1, width > 3 ? width - 1 : width),
                height);
    }

    Optional<Hit> hit(int x, int y) {
        ToDoubleFunction<Dot> distance = dot -> Math.abs(x(dot.x()) - x) + Math.abs(y(dot.y()) - y);
        for (List<Dot> dots : List.of(chart.records(), chart.dots())) {
            Optional<Dot> near = dots.stream()
                    .filter(dot -> distance.applyAsDouble(dot) <= REACH)
                    .min(Comparator.comparingDouble(distance));
            if (near.isPresent()) {
                Dot dot = near.get();
                Rectangle ring = new Rectangle(x(dot.x()) - 5, y(dot.y()) - 5, 10, 10);
                return Optional.of(new Hit(
                        ring,
                        Chart.tip(dot.win(), chart.figure()),
                        OptionalLong.of(dot.win().id())));
            }
        }
        return chart.bars().stream()
                .filter(bar -> area.contains(x, y) && x >= x(bar.from()) && x <= x(bar.to()))
                .findFirst()
                .map(bar -> new Hit(bounds(bar), bar.tip(), bar.game()));
    }

    void paintBackdrop(GC gc, Palette palette) {
        if (chart.dots().size() >= CROWD) {
            paintCloud(gc, palette);
        }
    }

    /** Paints all that lies over the backdrop. */
    void paint(GC gc, Palette palette) {
        paintAxes(gc, palette);
        chart.bars().forEach(bar -> paintBar(gc, bar, palette));
        gc.setBackground(palette.accent());
        gc.setAntialias(SWT.ON);
        if (chart.dots().size() < CROWD) {
            gc.setAlpha(190);
            gc.setForeground(palette.accent());
            chart.dots().forEach(dot -> paintDot(gc, dot, 3));
            gc.setAlpha(255);
        }
        paintLines(gc, palette);
    }

    private void paintBar(GC gc, Bar bar, Palette palette) {
        Rectangle bounds = bounds(bar);
        gc.setBackground(bar.caption().isEmpty() ? palette.accent() : palette.muted());
        gc.fillRectangle(bounds);
        if (!bar.caption().isEmpty()) {
            gc.setForeground(palette.text());
            int left = Math.max(area.x, bounds.x + bounds.width - gc.stringExtent(bar.caption()).x);
            gc.drawString(bar.caption(), left, bounds.y - lineHeight - 2, true);
        }
    }

    private void paintAxes(GC gc, Palette palette) {
        gc.setForeground(palette.text());
        gc.drawString(chart.title(), MARGIN, MARGIN / 2, true);
        int free = Integer.MAX_VALUE;
        for (Tick tick : chart.y().ticks()) {
            int y = y(tick.value());
            gc.setForeground(palette.faint());
            gc.drawLine(area.x, y, area.x + area.width, y);
            if (y + lineHeight <= free) {
                gc.setForeground(palette.muted());
                gc.drawString(
                        tick.label(), area.x - MARGIN - gc.stringExtent(tick.label()).x, y - lineHeight / 2, true);
                free = y;
            }
        }
        gc.setForeground(palette.muted());
        free = 0;
        int bottom = area.y + area.height;
        for (Tick tick : chart.x().ticks()) {
            int x = x(tick.value());
            int half = gc.stringExtent(tick.label()).x / 2;
            gc.drawLine(x, bottom, x, bottom + 3);
            if (x - half >= free) {
                gc.drawString(
                        tick.label(),
                        Math.min(x - half, area.x + area.width + 3 * MARGIN - 2 * half),
                        bottom + 4,
                        true);
                free = x + half + MARGIN;
            }
        }
    }

    /** Shades each small square by the games in it, which costs the same for any number of games. */
    private void paintCloud(GC gc, Palette palette) {
        int columns = area.width / CLOUD_CELL + 1;
        int[] counts = new int[columns * (area.height / CLOUD_CELL + 1)];
        for (Dot dot : chart.dots()) {
            // Results beyond the range are left out, since at the edge they would look like a row of equal ones.
            if (chart.y().holds(dot.y())) {
                counts[(y(dot.y()) - area.y) / CLOUD_CELL * columns + (x(dot.x()) - area.x) / CLOUD_CELL]++;
            }
        }
        double most = IntStream.of(counts).max().orElse(1);
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                gc.setBackground(palette.tint(palette.accent(), 0.15 + 0.75 * Math.sqrt(counts[i] / most)));
                gc.fillRectangle(
                        area.x + i % columns * CLOUD_CELL, area.y + i / columns * CLOUD_CELL, CLOUD_CELL, CLOUD_CELL);
            }
        }
    }

    private void paintLines(GC gc, Palette palette) {
        gc.setLineWidth(2);
        gc.setLineJoin(SWT.JOIN_ROUND);
        int right = area.x + area.width;
        if (!chart.records().isEmpty()) {
            right = paintKey(gc, TEXTS.get("chartRecord"), palette.gold(), palette, right);
        }
        if (chart.medians().stream().mapToInt(List::size).sum() > 1) {
            paintKey(gc, TEXTS.get("chartMedian"), palette.text(), palette, right);
            gc.setForeground(palette.text());
            for (List<Dot> line : chart.medians()) {
                int[] points = line.stream()
                        .flatMapToInt(dot -> IntStream.of(x(dot.x()), y(dot.y())))
                        .toArray();
                // A month that stands alone is a dash.
                gc.drawPolyline(
                        line.size() > 1 ? points : new int[] {points[0] - 4, points[1], points[0] + 4, points[1]});
            }
        }
        gc.setForeground(palette.gold());
        gc.setBackground(palette.gold());
        List<Dot> records = chart.records();
        for (int i = 0; i < records.size(); i++) {
            Dot dot = records.get(i);
            Dot next = i + 1 < records.size()
                    ? records.get(i + 1)
                    : new Dot(chart.x().max(), dot.y(), dot.win());
            gc.drawPolyline(new int[] {x(dot.x()), y(dot.y()), x(next.x()), y(dot.y()), x(next.x()), y(next.y())});
            paintDot(gc, dot, 4);
        }
    }

    /** Paints one entry of the legend if there is room beside the title, and returns where the next one ends. */
    private int paintKey(GC gc, String label, Color color, Palette palette, int right) {
        int text = right - gc.stringExtent(label).x;
        int left = text - 3 * MARGIN;
        if (left > 2 * MARGIN + gc.stringExtent(chart.title()).x) {
            gc.setForeground(palette.muted());
            gc.drawString(label, text, MARGIN / 2, true);
            gc.setForeground(color);
            gc.drawLine(left, (MARGIN + lineHeight) / 2, left + 2 * MARGIN, (MARGIN + lineHeight) / 2);
        }
        return left - 2 * MARGIN;
    }

    /** A result beyond the scale is a ring at its edge. */
    private void paintDot(GC gc, Dot dot, int radius) {
        if (chart.y().holds(dot.y())) {
            gc.fillOval(x(dot.x()) - radius, y(dot.y()) - radius, 2 * radius, 2 * radius);
        } else {
            gc.drawOval(x(dot.x()) - radius, y(dot.y()) - radius, 2 * radius, 2 * radius);
        }
    }
}
