package minesweeper.ui.board.canvas;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import minesweeper.engine.BoardSize;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.ImageData;

/** A picture of all of a board's cells. */
public final class Snapshot {
    private static final int CELL = 32;
    private static final int LONGEST_SIDE = 6000;

    private final BoardSize size;
    private final int side;
    private final Tile[] cells;
    private final Map<Tile, ImageData> drawn = new EnumMap<>(Tile.class);

    /** Takes what needs the UI thread, which is quick on any board. */
    public Snapshot(Device device, Look look, Tiles tiles) {
        size = tiles.size();
        side = Math.min(CELL, LONGEST_SIDE / Math.max(size.width(), size.height()));
        cells = new Tile[size.cells()];
        Arrays.setAll(cells, tiles::at);
        for (Tile tile : Tile.values()) {
            drawn.put(tile, tile(device, look, tile, side, 100));
        }
    }

    /** Puts the picture together, on any thread. */
    public ImageData pixels() {
        ImageData picture = Pixels.blank(size.width() * side, size.height() * side);
        int rowBytes = side * picture.depth / Byte.SIZE;
        for (int cell = 0; cell < size.cells(); cell++) {
            ImageData tile = drawn.get(cells[cell]);
            for (int row = 0; row < side; row++) {
                int to = (size.y(cell) * side + row) * picture.bytesPerLine + size.x(cell) * rowBytes;
                System.arraycopy(tile.data, row * tile.bytesPerLine, picture.data, to, rowBytes);
            }
        }
        return picture;
    }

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
