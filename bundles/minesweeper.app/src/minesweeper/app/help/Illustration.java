package minesweeper.app.help;

import java.util.function.Consumer;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Sprites;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Small pictures of the game, drawn by a skin. All are equally wide, so that the texts beside them line up. */
final class Illustration {
    private static final int CELL = 24;
    private static final int COLUMNS = 7;
    private static final int HEADER = 32;
    private static final int COUNTER = 53;

    private final Look look;

    Illustration(Look look) {
        this.look = look;
    }

    /** Draws rows of digits, ? for a covered cell, F for a flag, * for a mine, > for an arrow and spaces for nothing. */
    Control cells(Composite parent, String... rows) {
        Canvas canvas = canvas(parent, COLUMNS * CELL, rows.length * CELL);
        Sprites sprites = new Sprites(canvas);
        canvas.addPaintListener(event -> {
            for (int y = 0; y < rows.length; y++) {
                for (int x = 0; x < rows[y].length(); x++) {
                    paint(event.gc, sprites, rows[y].charAt(x), x * CELL, y * CELL);
                }
            }
        });
        return canvas;
    }

    /** Adds a frame around one cell of such a picture. */
    static void frame(Control picture, int x, int y, Color color) {
        picture.addPaintListener(event -> {
            event.gc.setForeground(color);
            event.gc.setLineWidth(2);
            event.gc.drawRectangle(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2);
        });
    }

    /** Draws the mine counter, the face and the clock. */
    void header(Composite parent, String mines, Face face, String seconds) {
        Composite strip = new Composite(parent, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .hint(COLUMNS * CELL, SWT.DEFAULT)
                .applyTo(strip);
        int gap = (COLUMNS * CELL - 2 * COUNTER - HEADER) / 4;
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(gap, gap)
                .spacing(gap, 0)
                .applyTo(strip);
        strip.addPaintListener(event -> {
            event.gc.setBackground(look.panel());
            event.gc.fillRectangle(strip.getClientArea());
        });
        part(strip, COUNTER, gc -> look.skin().drawCounter(gc, mines, COUNTER, HEADER, look.dark()));
        part(strip, HEADER, gc -> look.skin().drawFace(gc, face, false, HEADER, look.dark()));
        part(strip, COUNTER, gc -> look.skin().drawCounter(gc, seconds, COUNTER, HEADER, look.dark()));
    }

    private void part(Composite strip, int width, Consumer<GC> artwork) {
        canvas(strip, width, HEADER).addPaintListener(event -> {
            event.gc.setBackground(look.panel());
            event.gc.fillRectangle(0, 0, width, HEADER);
            artwork.accept(event.gc);
        });
    }

    private static Canvas canvas(Composite parent, int width, int height) {
        Canvas canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .hint(width, height)
                .applyTo(canvas);
        return canvas;
    }

    private void paint(GC gc, Sprites sprites, char sign, int x, int y) {
        if (sign == '>') {
            Pens.at(gc, x, y, CELL).stroke(0x7C8798, 9, "M22 50L78 50M56 28L78 50L56 72");
        } else if (sign != ' ') {
            Tile tile = switch (sign) {
                case '?' -> Tile.COVERED;
                case 'F' -> Tile.FLAG;
                case '*' -> Tile.MINE;
                default -> Tile.open(sign - '0');
            };
            sprites.get(tile, CELL, art -> look.skin().drawTile(art, tile, CELL, look.dark()))
                    .paint(gc, x, y, CELL, CELL);
        }
    }
}
