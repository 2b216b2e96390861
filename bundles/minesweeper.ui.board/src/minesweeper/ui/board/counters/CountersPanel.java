package minesweeper.ui.board.counters;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.text.Texts;
import minesweeper.session.Counters;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.SidePanel;
import minesweeper.ui.board.draw.Pens;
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

/**
 * Titles and values in rows, and in further columns where it is too low. A figure without a value has no row, but keeps
 * its room, so that the panel's size never depends on the values.
 */
public final class CountersPanel extends Canvas implements SidePanel {
    private static final Texts TEXTS = Texts.of(CountersPanel.class);
    private static final int MARGIN = 4;
    private static final int PADDING = 6;
    private static final int WIDEST_TITLE = 130;
    private static final double CLOSEST_ROWS = 0.8;
    private static final String WIDEST_VALUE = "8888.888";

    /** Words to click, in a row of their own. */
    record Link(String title, Runnable action) {}

    /** A row in sight. A link has no value. */
    private record Row(String title, String value, String tip, Optional<Runnable> action) {
        Row(Link link) {
            this(link.title, "", "", Optional.of(link.action));
        }
    }

    private final Supplier<Look> looks;
    private final Link choose;
    private final Font plain;
    private final Font bold;
    private List<Figure> figures = List.of();
    private List<String> titles = List.of();
    private List<String> values = List.of();
    private Map<Figure, Link> links = Map.of();
    private List<Row> rows = List.of();
    private Point rowSize = new Point(1, 1);

    public CountersPanel(Composite parent, Supplier<Look> looks, Runnable choose) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
        this.looks = looks;
        this.choose = new Link(TEXTS.get("chooseCountersBriefly"), choose);
        FontDescriptor font = FontDescriptor.createFrom(getFont()).increaseHeight(-1);
        plain = JFaceResources.managerFor(this).create(font);
        bold = JFaceResources.managerFor(this).create(font.withStyle(SWT.BOLD));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
        addListener(SWT.Paint, event -> paint(event.gc, event.getBounds()));
        addListener(SWT.MouseMove, event -> explain(event.x, event.y));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1) {
                rowAt(event.x, event.y).flatMap(Row::action).ifPresent(Runnable::run);
            }
        });
    }

    public List<Figure> figures() {
        return figures;
    }

    /**
     * Takes other figures, which have no values yet.
     *
     * @param newLinks each shows under its figure, while that has a value
     */
    void setFigures(List<Figure> newFigures, Map<Figure, Link> newLinks) {
        links = Map.copyOf(newLinks);
        figures = newFigures;
        values = Collections.nCopies(figures.size(), "");
        GC gc = new GC(this);
        gc.setFont(plain);
        titles = figures.stream()
                .map(figure -> Shortening.to(WIDEST_TITLE, Counters.title(figure), gc))
                .toList();
        List<Point> extents = titles.stream().map(gc::stringExtent).toList();
        int link = links.values().stream()
                .mapToInt(one -> gc.stringExtent(one.title).x)
                .max()
                .orElse(0);
        gc.setFont(bold);
        Point value = gc.stringExtent(WIDEST_VALUE);
        gc.dispose();
        rowSize = new Point(
                Math.max(
                        link + 2 * PADDING,
                        extents.stream().mapToInt(extent -> extent.x).max().orElse(0) + value.x + 3 * PADDING),
                extents.stream().mapToInt(extent -> extent.y).reduce(value.y, Math::max));
        rows = rowsInSight();
        redraw();
    }

    /** Repaints the rows that are new, and tells whether there were any. */
    public boolean setValues(List<String> newValues) {
        List<Row> old = rows;
        values = newValues;
        rows = rowsInSight();
        for (int row = 0; row < Math.max(old.size(), rows.size()); row++) {
            if (row >= Math.min(old.size(), rows.size()) || !rows.get(row).equals(old.get(row))) {
                Rectangle box = box(row);
                redraw(box.x, box.y, box.width, box.height, false);
            }
        }
        return !old.equals(rows);
    }

    /** Returns where the row in sight with a title is. */
    public Optional<Rectangle> boundsOf(String title) {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).title.equals(title))
                .mapToObj(this::box)
                .findFirst();
    }

    private List<Row> rowsInSight() {
        List<Row> shown = new ArrayList<>();
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            if (!values.get(i).isEmpty()) {
                shown.add(new Row(titles.get(i), values.get(i), figure.meaning(), Optional.empty()));
                Optional.ofNullable(links.get(figure)).map(Row::new).ifPresent(shown::add);
            }
        }
        shown.add(new Row(choose));
        return shown;
    }

    private Optional<Row> rowAt(int x, int y) {
        return IntStream.range(0, rows.size())
                .filter(row -> box(row).contains(x, y))
                .mapToObj(rows::get)
                .findFirst();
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
        int perColumn = rowsWithin(height);
        return new Point(
                columns(perColumn) * (rowSize.x + MARGIN) + MARGIN, perColumn * rowHeight(height) + 2 * MARGIN);
    }

    /** The rows close up a little before they take another column, for which a small screen has no room. */
    private int rowHeight(int height) {
        return Math.max(1, Math.min(rowSize.y, (height - 2 * MARGIN) / rowsWithin(height)));
    }

    /** Returns the most rows that can be in sight. The last is the link that chooses them. */
    private int rowCount() {
        return figures.size() + links.size() + 1;
    }

    private int columns(int perColumn) {
        return Math.max(1, (rowCount() + perColumn - 1) / perColumn);
    }

    /** Returns the rows of each column, which are of equal length as far as can be. */
    private int rowsWithin(int height) {
        int columns = columns(Math.max(1, (int) ((height - 2 * MARGIN) / Math.ceil(CLOSEST_ROWS * rowSize.y))));
        return Math.max(1, (rowCount() + columns - 1) / columns);
    }

    private Rectangle box(int row) {
        int perColumn = rowsWithin(getSize().y);
        int height = rowHeight(getSize().y);
        return new Rectangle(
                MARGIN + row / perColumn * (rowSize.x + MARGIN), MARGIN + row % perColumn * height, rowSize.x, height);
    }

    private void explain(int x, int y) {
        Optional<Row> row = rowAt(x, y);
        setCursor(row.flatMap(Row::action).isPresent() ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
        String tip = LegacyActionTools.escapeMnemonics(row.map(Row::tip).orElse(""));
        if (!tip.equals(getToolTipText())) {
            setToolTipText(tip);
        }
    }

    private void paint(GC gc, Rectangle damage) {
        Look look = looks.get();
        gc.setBackground(look.backdrop());
        gc.fillRectangle(damage);
        int perColumn = rowsWithin(getSize().y);
        for (int index = 0; index < rows.size(); index++) {
            Rectangle box = box(index);
            Row row = rows.get(index);
            if (row.action.isPresent()) {
                paintLink(gc, row.title, box, look);
            } else if (box.intersects(damage)) {
                if (index % perColumn % 2 == 0) {
                    gc.setBackground(look.stripe());
                    gc.fillRectangle(box);
                }
                paintRow(gc, row, box, look);
            }
        }
    }

    private void paintLink(GC gc, String link, Rectangle box, Look look) {
        gc.setFont(plain);
        gc.setForeground(Pens.color(look.dark() ? 0x8AB8FF : 0x1550B8));
        gc.drawString(link, box.x + PADDING, box.y + (box.height - gc.stringExtent(link).y) / 2, true);
    }

    private void paintRow(GC gc, Row row, Rectangle box, Look look) {
        gc.setFont(plain);
        gc.setForeground(look.quietText());
        Point title = gc.stringExtent(row.title);
        gc.drawString(row.title, box.x + PADDING, box.y + (box.height - title.y) / 2, true);
        gc.setFont(bold);
        gc.setForeground(look.text());
        String value = Shortening.to(box.width - title.x - 2 * PADDING - 2, row.value, gc);
        Point extent = gc.stringExtent(value);
        gc.drawString(value, box.x + box.width - PADDING - extent.x, box.y + (box.height - extent.y) / 2, true);
    }
}
