package minesweeper.ui.board.canvas;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Tiling;
import minesweeper.engine.geometry.Geometry;
import minesweeper.ui.board.Tile;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;

/** A picture of all of a board's cells. */
public final class Snapshot {
    private static final int CELL = 32;
    private static final int LONGEST_SIDE = 6000;

    private final BoardSize size;
    private final Tile[] cells;
    private final Geometry geometry;
    private final RGB ground;

    /** Each tile in each of the tiling's outlines. */
    private final Map<Tile, List<Pixels>> drawn = new EnumMap<>(Tile.class);

    /** Takes what needs the UI thread, which is quick on any board. */
    public Snapshot(Device device, Look wanted, Tiles tiles) {
        size = tiles.size();
        Look look = wanted.on(size.shape());
        Tiling tiling = size.shape().tiling();
        double longer =
                Math.max(size.width() * tiling.stepX() * tiling.stepsPerColumn(), size.height() * tiling.stepY());
        int side = (int) Math.min(CELL, LONGEST_SIDE / longer);
        geometry = new Geometry(size, side);
        ground = look.skin().groundColor(look.dark());
        cells = new Tile[size.cells()];
        Arrays.setAll(cells, tiles::at);
        for (Tile tile : Picture.tilesOf(size.shape())) {
            drawn.put(
                    tile,
                    tiling == Tiling.SQUARES
                            ? List.of(Pixels.of(tile(device, look, tile, side, 100)))
                            : TilePainter.Form.all(geometry).stream()
                                    .map(form -> Sprite.cutOut(
                                            device,
                                            gc -> Picture.of(tile, false).draw(gc, look, form.outline()),
                                            form.size(),
                                            100))
                                    .toList());
        }
    }

    /** Puts the picture together, on any thread. The ring of a board that wraps is left out. */
    public ImageData pixels() {
        ImageData picture = Pixels.blank(geometry.widthOf(size.width()), geometry.heightOf(size.height()));
        for (int i = 0; i < picture.data.length; i += 3) {
            picture.data[i] = (byte) ground.red;
            picture.data[i + 1] = (byte) ground.green;
            picture.data[i + 2] = (byte) ground.blue;
        }
        for (int cell = 0; cell < size.cells(); cell++) {
            Pixels tile = drawn.get(cells[cell]).get(size.shape().tiling().outlineOf(size.x(cell), size.y(cell)));
            lay(tile, geometry.origin(geometry.placeOf(cell)), picture);
        }
        return picture;
    }

    private static void lay(Pixels tile, Geometry.Pixel at, ImageData picture) {
        for (int y = 0; y < tile.height(); y++) {
            int to = (at.y() + y) * picture.bytesPerLine + 3 * at.x();
            for (int x = 0; x < tile.width(); x++) {
                int argb = tile.argb()[y * tile.width() + x];
                int alpha = argb >>> 24;
                for (int shift = 16; shift >= 0; shift -= Byte.SIZE, to++) {
                    int mixed = (argb >> shift & 0xFF) * alpha + (picture.data[to] & 0xFF) * (0xFF - alpha);
                    picture.data[to] = (byte) (mixed / 0xFF);
                }
            }
        }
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
