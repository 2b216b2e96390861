package minesweeper.ui.board.counters;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.text.Texts;
import minesweeper.session.Counters;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.SidePanel;
import minesweeper.ui.board.draw.Pen;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Titles and values in rows, and in further columns where it is too low. Its size never depends on the values. */
public final class CountersPanel extends Canvas implements SidePanel {
    private static final Texts TEXTS = Texts.of(CountersPanel.class);
    private static final int MARGIN = 4;
    private static final int PADDING = 6;
    private static final int WIDEST_TITLE = 130;
    private static final double CLOSEST_ROWS = 0.8;
    private static final String WIDEST_VALUE = "8888.888";

    private final Supplier<Look> looks;
    private final Font plain;
    private final Font bold;
    private List<Figure> figures = List.of();
    private List<String> titles = List.of();
    private List<String> values = List.of();
    private Point rowSize = new Point(1, 1);

    public CountersPanel(Composite parent, Supplier<Look> looks, Runnable choose) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        FontDescriptor font = FontDescriptor.createFrom(getFont()).increaseHeight(-1);
        plain = JFaceResources.managerFor(this).create(font);
        bold = JFaceResources.managerFor(this).create(font.withStyle(SWT.BOLD));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
        addListener(SWT.Paint, event -> paint(event.gc, event.getBounds()));
        addListener(SWT.MouseMove, event -> explain(event.x, event.y));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && box(figures.size()).contains(event.x, event.y)) {
                choose.run();
            }
        });
    }

    public List<Figure> figures() {
        return figures;
    }

    /** Shows other rows, all blank. */
    public void setFigures(List<Figure> newFigures) {
        figures = newFigures;
        values = Collections.nCopies(figures.size(), "");
        GC gc = new GC(this);
        gc.setFont(plain);
        titles = figures.stream()
                .map(figure -> Shortening.to(WIDEST_TITLE, Counters.title(figure), gc))
                .toList();
        List<Point> extents = titles.stream().map(gc::stringExtent).toList();
        gc.setFont(bold);
        Point value = gc.stringExtent(WIDEST_VALUE);
        gc.dispose();
        rowSize = new Point(
                extents.stream().mapToInt(extent -> extent.x).max().orElse(0) + value.x + 3 * PADDING,
                extents.stream().mapToInt(extent -> extent.y).reduce(value.y, Math::max));
        redraw();
    }

    /** Repaints the rows whose values are new, and tells whether there were any. */
    public boolean setValues(List<String> newValues) {
        List<String> old = values;
        values = newValues;
        for (int row = 0; row < values.size(); row++) {
            if (!values.get(row).equals(old.get(row))) {
                Rectangle box = box(row);
                redraw(box.x, box.y, box.width, box.height, false);
            }
        }
        return !old.equals(values);
    }

    /** Returns the rows that have a value, in one line. */
    public String text() {
        return IntStream.range(0, values.size())
                .filter(row -> !values.get(row).isEmpty())
                .mapToObj(row -> Counters.title(figures.get(row)) + " " + values.get(row))
                .collect(Collectors.joining(", "));
    }

    @Override
    public Control control() {
        return this;
    }

    @Override
    public Point sizeWithin(int height) {
        int rows = rowsWithin(height);
        return new Point(columns(rows) * (rowSize.x + MARGIN) + MARGIN, rows * rowHeight(height) + 2 * MARGIN);
    }

    /** The rows close up a little before they take another column, for which a small screen has no room. */
    private int rowHeight(int height) {
        return Math.max(1, Math.min(rowSize.y, (height - 2 * MARGIN) / rowsWithin(height)));
    }

    /** After the figures comes the link that chooses them. */
    private int rowCount() {
        return figures.size() + 1;
    }

    private int columns(int rows) {
        return Math.max(1, (rowCount() + rows - 1) / rows);
    }

    /** Returns the rows of each column, which are of equal length as far as can be. */
    private int rowsWithin(int height) {
        int columns = columns(Math.max(1, (int) ((height - 2 * MARGIN) / Math.ceil(CLOSEST_ROWS * rowSize.y))));
        return Math.max(1, (rowCount() + columns - 1) / columns);
    }

    private Rectangle box(int row) {
        int rows = rowsWithin(getSize().y);
        int height = rowHeight(getSize().y);
        return new Rectangle(
                MARGIN + row / rows * (rowSize.x + MARGIN), MARGIN + row % rows * height, rowSize.x, height);
    }

    private void explain(int x, int y) {
        setCursor(box(figures.size()).contains(x, y) ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
        String tip = IntStream.range(0, figures.size())
                .filter(row -> box(row).contains(x, y))
                .mapToObj(row ->
                        LegacyActionTools.escapeMnemonics(figures.get(row).meaning()))
                .findFirst()
                .orElse("");
        if (!tip.equals(getToolTipText())) {
            setToolTipText(tip);
        }
    }

    private void paint(GC gc, Rectangle damage) {
        Look look = looks.get();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(damage);
        int rows = rowsWithin(getSize().y);
        for (int row = 0; row < figures.size(); row++) {
            Rectangle box = box(row);
            if (box.intersects(damage)) {
                if (row % rows % 2 == 0) {
                    gc.setBackground(look.stripe());
                    gc.fillRectangle(box);
                }
                paintRow(gc, row, box, look);
            }
        }
        paintLink(gc, box(figures.size()), look);
    }

    private void paintLink(GC gc, Rectangle box, Look look) {
        String link = TEXTS.get("chooseCountersBriefly");
        gc.setFont(plain);
        gc.setForeground(Pen.color(look.dark() ? 0x8AB8FF : 0x1550B8));
        gc.drawString(link, box.x + PADDING, box.y + (box.height - gc.stringExtent(link).y) / 2, true);
    }

    private void paintRow(GC gc, int row, Rectangle box, Look look) {
        gc.setFont(plain);
        gc.setForeground(look.quietText());
        Point title = gc.stringExtent(titles.get(row));
        gc.drawString(titles.get(row), box.x + PADDING, box.y + (box.height - title.y) / 2, true);
        gc.setFont(bold);
        gc.setForeground(look.text());
        String value = Shortening.to(box.width - title.x - 2 * PADDING - 2, values.get(row), gc);
        Point extent = gc.stringExtent(value);
        gc.drawString(value, box.x + box.width - PADDING - extent.x, box.y + (box.height - extent.y) / 2, true);
    }
}
