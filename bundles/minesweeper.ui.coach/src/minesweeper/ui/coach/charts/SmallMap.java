package minesweeper.ui.coach.charts;

import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import minesweeper.coach.time.TimeMap;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.geometry.Geometry;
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

    /** Returns the largest layout that fits a width, if its cells can be seen. */
    private Optional<Geometry> fitting(int width) {
        BoardSize size = map.size();
        return IntStream.iterate(LARGEST_CELL, side -> side >= SMALLEST_CELL, side -> side - 1)
                .mapToObj(side -> new Geometry(size, side))
                .filter(cells -> cells.widthOf(size.width()) <= width && cells.heightOf(size.height()) <= HIGHEST)
                .findFirst();
    }

    @Override
    int heightAt(int width) {
        return fitting(width).map(cells -> cells.heightOf(map.size().height())).orElse(1);
    }

    @Override
    void paint(GC gc) {
        fitting(getSize().x).ifPresent(cells -> paint(gc, cells));
    }

    private void paint(GC gc, Geometry cells) {
        gc.setAntialias(SWT.ON);
        gc.setBackground(gc.getForeground());
        for (int cell = 0; cell < map.size().cells(); cell++) {
            gc.setAlpha(field.isMine(cell) ? 70 : field.isZero(cell) ? 8 : 22);
            gc.fillPolygon(DoubleStream.of(cells.outline(cells.placeOf(cell)))
                    .mapToInt(at -> (int) Math.round(at))
                    .toArray());
        }
        int side = (int) Math.sqrt(cells.columnPitch() * cells.rowPitch());
        MapDiscs.paint(gc, map, cell -> {
            Geometry.Pixel centre = cells.centre(cells.placeOf(cell));
            return new Rectangle(centre.x() - side / 2, centre.y() - side / 2, side, side);
        });
    }

    @Override
    String tipAt(int x, int y) {
        return TEXTS.get("onTheBoard");
    }
}
