package minesweeper.ui.board.canvas;

import java.util.stream.Stream;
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

    void draw(GC gc, Look look, int side) {
        look.skin().drawTile(gc, tile, side, look.dark());
        if (dimmed) {
            // A veil in the colour of an empty cell works for any skin.
            ImageData empty = Snapshot.tile(gc.getDevice(), look, Tile.OPEN_0, side, 100);
            gc.setBackground(new Color(empty.palette.getRGB(empty.getPixel(side / 2, side / 2))));
            gc.setAlpha(VEIL);
            gc.fillRectangle(EDGE, EDGE, side - 2 * EDGE, side - 2 * EDGE);
            gc.setAlpha(255);
        }
    }
}
