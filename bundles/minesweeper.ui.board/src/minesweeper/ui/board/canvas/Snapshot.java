package minesweeper.ui.board.canvas;

import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.ImageData;

/** A skin's tile as pixels. */
public final class Snapshot {
    private Snapshot() {}

    /** Draws one tile as a screen at some zoom, in percent, would show it. */
    public static ImageData tile(Device device, Look look, Tile tile, int side, int zoom) {
        ImageData source = Sprite.pixels(device, gc -> look.skin().drawTile(gc, tile, side, look.dark()), side, zoom);
        ImageData copy = Pixels.blank(source.width, source.height);
        for (int y = 0; y < source.height; y++) {
            for (int x = 0; x < source.width; x++) {
                copy.setPixel(x, y, copy.palette.getPixel(source.palette.getRGB(source.getPixel(x, y))));
            }
        }
        return copy;
    }
}
