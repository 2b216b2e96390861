package minesweeper.ui.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import minesweeper.coach.Finding;
import minesweeper.coach.Pace;
import minesweeper.coach.Pace.Stretch;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** 3BV solved over time, beside the player's best. Slow stretches are shaded, findings marked, and a click goes there. */
final class PaceChart extends Canvas {
    private static final Texts TEXTS = Texts.of(PaceChart.class);
    private static final int MARK = 12;
    private static final int GAP = 4;
    private static final int PLOT_HEIGHT = 110;
    private static final int SWATCH = 18;
    private static final int SLATE = 0x7C8798;
    private static final int BLUE = 0x3B82F6;
    private static final int AMBER = 0xF0A81C;
    private static final int RED = 0xE5484D;

    /** A game to compare with, and what to call it. */
    record Rival(Pace pace, String name) {}

    private final Pace pace;
    private final List<Finding> findings;
    private final MomentViewer visits;
    private final int lineHeight;
    private Optional<Rival> rival = Optional.empty();

    PaceChart(Composite parent, Pace pace, List<Finding> findings, MomentViewer visits) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.pace = pace;
        this.findings = findings;
        this.visits = visits;
        GC gc = new GC(this);
        lineHeight = gc.stringExtent(TEXTS.get("paceThisGame")).y;
        gc.dispose();
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = TEXTS.get("pace")));
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> click(event.x, event.y));
        addListener(
                SWT.MouseMove,
                event -> setToolTipText(findingAt(event.x, event.y)
                        .map(Headings::of)
                        .or(() -> stretchAt(event.x).map(Headings::of))
                        .orElse("")));
    }

    void compareWith(Rival other) {
        rival = Optional.of(other);
        redraw();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(Math.max(widthHint, 4 * MARK), PLOT_HEIGHT + 2 * (lineHeight + GAP) + MARK);
    }

    private void click(int x, int y) {
        findingAt(x, y)
                .ifPresentOrElse(
                        visits::show,
                        () -> stretchAt(x)
                                .ifPresentOrElse(
                                        stretch -> visits.show(stretch.inputs(), Headings.loss(stretch)),
                                        () -> visits.show(pace.inputsAt(timeAt(x)), "")));
    }

    private Optional<Stretch> stretchAt(int x) {
        return pace.slowStretches().stream()
                .filter(stretch -> x >= xOf(stretch.fromMs()) && x <= xOf(stretch.toMs()))
                .findFirst();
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

    private void paint(GC gc) {
        Rectangle plot = plot();
        Color text = gc.getForeground();
        gc.setAlpha(70);
        gc.setBackground(Pen.color(AMBER));
        for (Stretch stretch : pace.slowStretches()) {
            int left = xOf(stretch.fromMs());
            gc.fillRectangle(left, plot.y, Math.max(2, xOf(stretch.toMs()) - left), plot.height);
        }
        gc.drawRectangle(plot);
        gc.setAlpha(255);
        String end = Headings.time(spanMs());
        int below = plot.y + plot.height + MARK / 2 + 1;
        gc.drawString("0", plot.x, below, true);
        gc.drawString(end, plot.x + plot.width - gc.stringExtent(end).x, below, true);
        gc.drawString(TEXTS.get("paceSolved", top()), plot.x + GAP, plot.y + 2, true);
        gc.setAntialias(SWT.ON);
        int next = plot.x + SWATCH + 4 * GAP + gc.stringExtent(TEXTS.get("paceThisGame")).x;
        rival.ifPresent(other -> {
            gc.setLineAttributes(new LineAttributes(1.5f, SWT.CAP_FLAT, SWT.JOIN_ROUND, SWT.LINE_DASH, null, 0, 10));
            paintCurve(gc, other.pace, text, next);
            gc.drawString(other.name, next + SWATCH + GAP, 0, true);
        });
        gc.setForeground(text);
        gc.drawString(TEXTS.get("paceThisGame"), plot.x + SWATCH + GAP, 0, true);
        gc.setLineAttributes(new LineAttributes(2, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        paintCurve(gc, pace, Pen.color(BLUE), plot.x);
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
        Pen pen = new Pen(gc, xOf(finding.timeMs()) - MARK / 2f, y - MARK / 2f, MARK);
        switch (finding.kind()) {
            case NEEDLESS_GUESS -> pen.fill(RED, "M0 8L100 8L50 100Z");
            case POOR_GUESS -> pen.fill(AMBER, "M0 92L100 92L50 0Z");
            case FORCED_GUESS, OPENING -> pen.ring(SLATE, 16, 50, 50, 38);
            case WRONG_FLAG -> pen.stroke(RED, 18, "M15 15L85 85M85 15L15 85");
            case WASTED_CLICKS -> pen.fill(SLATE, "M15 15L85 15L85 85L15 85Z");
            case MISSED_CHORD -> pen.fill(SLATE, "M50 0L100 50L50 100L0 50Z");
            case HESITATION -> pen.disc(BLUE, 50, 50, 44);
        }
    }
}
