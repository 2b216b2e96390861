package minesweeper.ui.coach.charts;

import java.util.function.IntFunction;
import minesweeper.coach.time.TimeMap;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.text.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** A board's mines in small, under a map of time. */
public final class SmallMap extends Chart {
    private static final Texts TEXTS = Texts.of(SmallMap.class);
    private static final int LARGEST_CELL = 18;
    private static final int HIGHEST = 300;

    /** Cells of fewer pixels could not be seen. */
    private static final int SMALLEST_CELL = 4;

    private final Minefield field;
    private final TimeMap map;

    public SmallMap(Composite parent, Minefield field, TimeMap map, Runnable onClick) {
        super(parent, TEXTS.get("whereGained"));
        this.field = field;
        this.map = map;
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        addListener(SWT.MouseDown, event -> onClick.run());
    }

    private int cellSide(int width) {
        int side = Math.min(
                LARGEST_CELL,
                Math.min(width / map.size().width(), HIGHEST / map.size().height()));
        return side < SMALLEST_CELL ? 0 : side;
    }

    @Override
    int heightAt(int width) {
        return Math.max(1, cellSide(width) * map.size().height());
    }

    @Override
    void paint(GC gc) {
        BoardSize size = map.size();
        int side = cellSide(getSize().x);
        if (side == 0) {
            return;
        }
        IntFunction<Rectangle> cells = cell -> new Rectangle(size.x(cell) * side, size.y(cell) * side, side, side);
        gc.setBackground(gc.getForeground());
        for (int cell = 0; cell < size.cells(); cell++) {
            Rectangle box = cells.apply(cell);
            gc.setAlpha(field.isMine(cell) ? 70 : field.isZero(cell) ? 8 : 22);
            gc.fillRectangle(box.x, box.y, side - 1, side - 1);
        }
        MapDiscs.paint(gc, map, cells);
    }

    @Override
    String tipAt(int x, int y) {
        return TEXTS.get("onTheBoard");
    }
}
