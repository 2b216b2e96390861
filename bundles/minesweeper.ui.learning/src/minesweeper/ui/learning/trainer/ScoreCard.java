package minesweeper.ui.learning.trainer;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import minesweeper.engine.text.Texts;
import minesweeper.teaching.clearing.RoundFigure;
import minesweeper.teaching.clearing.RoundScore;
import minesweeper.teaching.progress.RoundHistory;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A round's figures beside the usual ones, over the trend of whichever figure the player has clicked. */
final class ScoreCard extends Canvas {
    private static final Texts TEXTS = Texts.of(ScoreCard.class);
    private static final List<RoundFigure> FIGURES = List.of(RoundFigure.values());
    private static final int PADDING = 6;
    private static final int CHART_LINES = 4;
    private static final int CHARTED_ROUNDS = 50;
    private static final int DOT = 2;
    private static final String NONE = "–";

    private final Supplier<Look> looks;
    private final int line;
    private Optional<RoundScore> score = Optional.empty();
    private Map<RoundFigure, Double> usual = Map.of();
    private List<RoundScore> rounds = List.of();
    private RoundFigure charted = RoundFigure.SPEED;

    ScoreCard(Composite parent, Supplier<Look> looks) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        this.looks = looks;
        GC gc = new GC(this);
        line = gc.stringExtent(TEXTS.get("round.usual")).y;
        gc.dispose();
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseMove, event -> explain(event.y));
        addListener(SWT.MouseDown, event -> {
            charted = figureAt(event.y).orElse(charted);
            redraw();
        });
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
    }

    /** @param all the rounds so far, oldest first */
    void show(Optional<RoundScore> newScore, Map<RoundFigure, Double> newUsual, List<RoundScore> all) {
        score = newScore;
        usual = newUsual;
        rounds = all.subList(Math.max(0, all.size() - CHARTED_ROUNDS), all.size());
        redraw();
    }

    /** Returns the round's figures in one line. */
    String text() {
        return FIGURES.stream()
                .map(figure -> figure.title() + " " + now(figure))
                .collect(Collectors.joining(", "));
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        return new Point(Math.max(0, width), tableHeight() + (hasChart() ? CHART_LINES * line + PADDING : 0));
    }

    private boolean hasChart() {
        return rounds.size() > 1;
    }

    private int tableHeight() {
        return (FIGURES.size() + 1) * line;
    }

    private Optional<RoundFigure> figureAt(int y) {
        return y >= line && y < tableHeight() ? Optional.of(FIGURES.get(y / line - 1)) : Optional.empty();
    }

    private void explain(int y) {
        String tip = figureAt(y)
                .map(RoundFigure::meaning)
                .orElseGet(() -> y < line
                        ? TEXTS.get("round.usualTip", RoundHistory.USUAL_ROUNDS)
                        : TEXTS.get("round.chartTip"));
        setCursor(hasChart() && figureAt(y).isPresent() ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
        if (!tip.equals(getToolTipText())) {
            setToolTipText(tip);
        }
    }

    private String now(RoundFigure figure) {
        return score.map(round -> figure.format(figure.of(round))).orElse(NONE);
    }

    private void paint(GC gc) {
        Look look = looks.get();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(getClientArea());
        gc.setForeground(look.quietText());
        paintRow(gc, 0, "", TEXTS.get("round.now"), TEXTS.get("round.usual"));
        for (RoundFigure figure : FIGURES) {
            int row = figure.ordinal() + 1;
            gc.setBackground(
                    hasChart() && figure == charted ? look.banner() : row % 2 == 1 ? look.stripe() : look.backdrop());
            gc.fillRectangle(0, row * line, getSize().x, line);
            gc.setForeground(look.text());
            paintRow(
                    gc,
                    row,
                    figure.title(),
                    now(figure),
                    usual.containsKey(figure) ? figure.format(usual.get(figure)) : NONE);
        }
        if (hasChart()) {
            paintChart(gc, look, new Rectangle(0, tableHeight() + PADDING, getSize().x, CHART_LINES * line));
        }
    }

    private void paintRow(GC gc, int row, String title, String first, String second) {
        int right = getSize().x - PADDING;
        int column = gc.stringExtent(RoundFigure.BEAT.format(888)).x + 2 * PADDING;
        int room = right - column - gc.stringExtent(first).x - 2 * PADDING;
        gc.drawString(Shortening.to(room, title, gc), PADDING, row * line, true);
        drawEndingAt(gc, first, right - column, row * line);
        gc.setForeground(looks.get().quietText());
        drawEndingAt(gc, second, right, row * line);
    }

    private void paintChart(GC gc, Look look, Rectangle area) {
        gc.setBackground(look.banner());
        gc.fillRectangle(area);
        DoubleSummaryStatistics range = rounds.stream().mapToDouble(charted::of).summaryStatistics();
        String most = charted.format(range.getMax());
        String least = charted.format(range.getMin());
        int labels = Math.max(gc.stringExtent(most).x, gc.stringExtent(least).x);
        Rectangle plot = new Rectangle(
                labels + 3 * PADDING,
                area.y + line * 3 / 2,
                area.width - labels - 5 * PADDING,
                area.height - 2 * line - DOT);
        gc.setForeground(look.quietText());
        String title = TEXTS.get("round.trend", charted.title(), rounds.size());
        gc.drawString(Shortening.to(area.width - 2 * PADDING, title, gc), PADDING, area.y, true);
        double span = range.getMax() - range.getMin();
        if (span > 0) {
            drawEndingAt(gc, most, PADDING + labels, plot.y - line / 2);
        }
        drawEndingAt(gc, least, PADDING + labels, plot.y + plot.height - line / 2);
        gc.setAntialias(SWT.ON);
        gc.setForeground(look.accent());
        gc.setBackground(look.accent());
        int[] points = new int[2 * rounds.size()];
        for (int i = 0; i < rounds.size(); i++) {
            double up = span == 0 ? 0 : (charted.of(rounds.get(i)) - range.getMin()) / span;
            points[2 * i] = plot.x + i * plot.width / (rounds.size() - 1);
            points[2 * i + 1] = plot.y + (int) ((1 - up) * plot.height);
            gc.fillOval(points[2 * i] - DOT, points[2 * i + 1] - DOT, 2 * DOT + 1, 2 * DOT + 1);
        }
        gc.drawPolyline(points);
    }

    private static void drawEndingAt(GC gc, String text, int right, int y) {
        gc.drawString(text, right - gc.stringExtent(text).x, y, true);
    }
}
