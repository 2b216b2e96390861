package minesweeper.ui.board.tab;

import java.util.function.BiConsumer;
import minesweeper.art.Pen;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.Texts;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.canvas.BoardCanvas;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws the veil of a paused game, and the mark on a given board's safe first cell. */
final class PlayLayer implements BiConsumer<GC, Rectangle> {
    private static final Texts TEXTS = Texts.of(PlayLayer.class);
    private static final int SIGN = 72;

    private final BoardTab tab;

    PlayLayer(BoardTab tab) {
        this.tab = tab;
    }

    @Override
    public void accept(GC gc, Rectangle cells) {
        if (tab.activity().state() == TabState.PAUSED) {
            paintVeil(gc, tab.panel().cells());
        } else if (tab.activity() instanceof Play play
                && play.state() == TabState.FRESH
                && play.session().origin().startCell() != Game.NO_CELL) {
            for (Outline outline : tab.panel()
                    .cells()
                    .viewport()
                    .outlines(play.session().origin().startCell())) {
                Pen pen = Pens.around(gc, outline.centreX(), outline.centreY(), outline.diameter());
                pen.disc(0x16874F, 50, 50, 30);
                pen.fill(0xFFFFFF, "M42 35 L66 50 L42 65 Z");
            }
        }
    }

    private static void paintVeil(GC gc, BoardCanvas canvas) {
        Point size = canvas.getSize();
        gc.setAlpha(215);
        gc.setBackground(canvas.look().backdrop());
        gc.fillRectangle(0, 0, size.x, size.y);
        gc.setAlpha(255);
        int sign = Math.min(SIGN, Math.min(size.x, size.y));
        gc.setFont(canvas.getFont());
        Point words = gc.textExtent(TEXTS.get("clickToResume"));
        boolean roomForWords = words.x < size.x && sign + 2 * words.y < size.y;
        int top = (size.y - sign - (roomForWords ? 2 * words.y : 0)) / 2;
        Pen pen = Pens.at(gc, (size.x - sign) / 2f, top, sign);
        pen.disc(0x3B82F6, 50, 50, 48);
        pen.stroke(0xFFFFFF, 11, "M39 33 L39 67 M61 33 L61 67");
        if (roomForWords) {
            gc.setForeground(canvas.look().text());
            gc.drawText(TEXTS.get("clickToResume"), (size.x - words.x) / 2, top + sign + words.y, SWT.DRAW_TRANSPARENT);
        }
    }
}
