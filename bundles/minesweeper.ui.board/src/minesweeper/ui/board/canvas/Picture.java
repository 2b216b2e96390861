package minesweeper.ui.board.canvas;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.Shape;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;

/** A tile, plain or dimmed. There is one instance of each, so they compare by identity. */
final class Picture {
    private static final int VEIL = 170;
    private static final int EDGE = 2;
    private static final Picture[] ALL = Stream.of(Tile.values())
            .flatMap(tile -> Stream.of(new Picture(tile, false), new Picture(tile, true)))
            .toArray(Picture[]::new);

    private final Tile tile;
    private final boolean dimmed;

    private Picture(Tile tile, boolean dimmed) {
        this.tile = tile;
        this.dimmed = dimmed;
    }

    static Picture of(Tile tile, boolean dimmed) {
        return ALL[2 * tile.ordinal() + (dimmed ? 1 : 0)];
    }

    /** Returns the tiles that a board of some shape can show. A skin is asked for no others. */
    static List<Tile> tilesOf(Shape shape) {
        return Stream.of(Tile.values())
                .filter(tile -> tile.number() <= shape.mostNeighbours())
                .toList();
    }

    void draw(GC gc, Look look, int side) {
        look.skin().drawTile(gc, tile, side, look.dark());
        if (dimmed) {
            setVeil(gc, look, side);
            gc.fillRectangle(EDGE, EDGE, side - 2 * EDGE, side - 2 * EDGE);
            gc.setAlpha(255);
        }
    }

    void draw(GC gc, Look look, Outline outline) {
        look.skin().drawTile(gc, tile, outline, look.dark());
        if (dimmed) {
            setVeil(gc, look, outline.bounds().width);
            outline.inset(Math.min(EDGE, outline.diameter() / 12)).fill(gc);
            gc.setAlpha(255);
        }
    }

    /** A veil in the colour of an empty cell works for any skin. */
    private static void setVeil(GC gc, Look look, int side) {
        ImageData empty = Snapshot.tile(gc.getDevice(), look, Tile.OPEN_0, side, 100);
        gc.setBackground(new Color(empty.palette.getRGB(empty.getPixel(side / 2, side / 2))));
        gc.setAlpha(VEIL);
    }
}
