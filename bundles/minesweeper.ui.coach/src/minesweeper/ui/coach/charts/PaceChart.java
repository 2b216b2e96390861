package minesweeper.ui.coach.charts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import minesweeper.art.Pen;
import minesweeper.coach.Finding;
import minesweeper.coach.time.Pace;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** 3BV solved over time, beside another game's. Findings are marks, and a click goes to that moment. */
public final class PaceChart extends Chart {
    private static final Texts TEXTS = Texts.of(PaceChart.class);
    private static final int MARK = 12;
    private static final int PLOT_HEIGHT = 110;
    private static final int SWATCH = 18;

    /** A game's pace, and what to call it. */
    public record Line(Pace pace, String name) {}

    private final Line line;
    private final Pace pace;
    private final Optional<Line> rival;
    private final List<Finding> findings;

    /** A click gives a finding to one action, or else the number of inputs up to that time to the other. */
    public PaceChart(
            Composite parent,
            Line line,
            Optional<Line> rival,
            List<Finding> findings,
            Consumer<Finding> onFinding,
            IntConsumer onInputs) {
        super(parent, TEXTS.get("pace"));
        this.line = line;
        this.rival = rival;
        this.findings = findings;
        pace = line.pace;
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addListener(
                SWT.MouseDown,
                event -> findingAt(event.x, event.y)
                        .ifPresentOrElse(onFinding, () -> onInputs.accept(pace.inputsAt(timeAt(event.x)))));
    }

    @Override
    int heightAt(int width) {
        return PLOT_HEIGHT + 2 * (lineHeight + GAP) + MARK;
    }

    @Override
    String tipAt(int x, int y) {
        return findingAt(x, y)
                .map(found -> Seconds.of(found.timeMs()) + " · " + found.kind().label())
                .orElse("");
    }

    private Optional<Finding> findingAt(int x, int y) {
        return findings.stream()
                .filter(finding -> distance(finding, x, y) <= MARK)
                .min(Comparator.comparingDouble(finding -> distance(finding, x, y)));
    }

    private double distance(Finding finding, int x, int y) {
        return Math.hypot(xOf(finding.timeMs()) - x, yOf(pace.solvedAt(finding.timeMs())) - y);
    }

    private Rectangle plot() {
        return new Rectangle(MARK / 2, lineHeight + GAP + MARK / 2, Math.max(1, getSize().x - MARK), PLOT_HEIGHT);
    }

    /** A game that was lost early is not squeezed to make room for the whole of a longer one. */
    private long spanMs() {
        long rivalMs = rival.map(other -> other.pace.timeMs()).orElse(0L);
        return Math.max(1, rivalMs <= 2 * pace.timeMs() ? Math.max(rivalMs, pace.timeMs()) : pace.timeMs());
    }

    private int top() {
        int rivals = rival.map(other -> other.pace.solvedAt(spanMs())).orElse(0);
        return Math.max(1, Math.max(rivals, pace.solvedAt(spanMs())));
    }

    private int xOf(long timeMs) {
        return plot().x + (int) (plot().width * timeMs / spanMs());
    }

    private long timeAt(int x) {
        return spanMs() * (x - plot().x) / plot().width;
    }

    private int yOf(int solved) {
        return plot().y + PLOT_HEIGHT - (int) ((long) PLOT_HEIGHT * solved / top());
    }

    @Override
    void paint(GC gc) {
        Rectangle plot = plot();
        Color text = gc.getForeground();
        gc.setAlpha(70);
        gc.drawRectangle(plot);
        gc.setAlpha(255);
        int below = plot.y + plot.height + MARK / 2 + 1;
        gc.drawString("0", plot.x, below, true);
        drawRight(gc, Seconds.of(spanMs()), plot.x + plot.width, below);
        gc.drawString(TEXTS.get("paceSolved", top()), plot.x + GAP, plot.y + 2, true);
        gc.setAntialias(SWT.ON);
        String name = Shortening.to(plot.width / 2 - SWATCH - 4 * GAP, line.name, gc);
        gc.drawString(name, plot.x + SWATCH + GAP, 0, true);
        int next = plot.x + SWATCH + 4 * GAP + gc.stringExtent(name).x;
        rival.ifPresent(other -> {
            gc.setLineAttributes(new LineAttributes(1.5f, SWT.CAP_FLAT, SWT.JOIN_ROUND, SWT.LINE_DASH, null, 0, 10));
            paintCurve(gc, other.pace, text, next);
            gc.drawString(Shortening.to(plot.width - next - SWATCH, other.name, gc), next + SWATCH + GAP, 0, true);
        });
        gc.setLineAttributes(new LineAttributes(2, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        paintCurve(gc, pace, Pens.color(0x3B82F6), plot.x);
        findings.forEach(finding -> paintMark(gc, finding));
    }

    /** Reads the pace once a pixel, so that the longest game costs no more than a short one. */
    private void paintCurve(GC gc, Pace curve, Color color, int swatchX) {
        gc.setForeground(color);
        gc.drawLine(swatchX, lineHeight / 2, swatchX + SWATCH, lineHeight / 2);
        long endMs = Math.min(curve.timeMs(), spanMs());
        int columns = Math.max(1, xOf(endMs) - plot().x);
        int[] points = new int[2 * columns + 2];
        for (int i = 0; i <= columns; i++) {
            points[2 * i] = plot().x + i;
            points[2 * i + 1] = yOf(curve.solvedAt(endMs * i / columns));
        }
        gc.drawPolyline(points);
    }

    private void paintMark(GC gc, Finding finding) {
        int y = yOf(pace.solvedAt(finding.timeMs()));
        Pen pen = Pens.at(gc, xOf(finding.timeMs()) - MARK / 2f, y - MARK / 2f, MARK);
        switch (finding.kind()) {
            case HESITATION -> pen.disc(Colours.AMBER, 50, 50, 44);
            case WRONG_FLAG -> pen.stroke(Colours.RED, 18, "M15 15L85 85M85 15L15 85");
            case FORCED_GUESS, OPENING -> pen.ring(Colours.SLATE, 16, 50, 50, 38);
            default -> pen.fill(Colours.RED, "M0 8L100 8L50 100Z");
        }
    }
}
