package minesweeper.share.picture;

import java.awt.Graphics2D;
import java.util.function.IntFunction;
import minesweeper.art.Box;
import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.TileKind;
import minesweeper.engine.BoardSize;
import minesweeper.engine.geometry.Geometry;
import minesweeper.engine.geometry.Place;

/** A board's cells at their place in a picture. The ring of a board that wraps is left out. */
public final class BoardPicture {
    private final Geometry geometry;
    private final TileSet tiles;
    private final int ground;
    private final Box bounds;

    public BoardPicture(Artwork artwork, Geometry geometry, int left, int top) {
        this.geometry = geometry;
        tiles = new TileSet(artwork, geometry);
        ground = artwork.groundColor();
        bounds = new Box(left, top, width(geometry), height(geometry));
    }

    /** Lays a board out with the largest cells of a range that fit some room, or else with the smallest. */
    public static Geometry fitted(BoardSize size, int smallest, int largest, int width, int height) {
        for (int cell = largest; cell > smallest; cell--) {
            Geometry geometry = new Geometry(size, cell);
            if (width(geometry) <= width && height(geometry) <= height) {
                return geometry;
            }
        }
        return new Geometry(size, smallest);
    }

    public static int width(Geometry geometry) {
        return geometry.widthOf(geometry.size().width());
    }

    public static int height(Geometry geometry) {
        return geometry.heightOf(geometry.size().height());
    }

    public Box bounds() {
        return bounds;
    }

    public Box boundsOf(int cell) {
        Place place = geometry.placeOf(cell);
        Geometry.Pixel origin = geometry.origin(place);
        Box box = tiles.box(tiles.formOf(place));
        return new Box(bounds.x() + origin.x(), bounds.y() + origin.y(), box.width(), box.height());
    }

    /** Paints at least the cells that touch an area. The caller clips. */
    public void paint(ImageSurface surface, Box area, IntFunction<TileKind> kinds) {
        surface.fill(ground, bounds);
        BoardSize size = geometry.size();
        // A cell reaches into the next column and row at most.
        int firstColumn = Math.max(0, (area.x() - bounds.x()) / geometry.columnPitch() - 1);
        int firstRow = Math.max(0, (area.y() - bounds.y()) / geometry.rowPitch() - 1);
        int lastColumn = Math.min(size.width() - 1, (area.right() - bounds.x()) / geometry.columnPitch());
        int lastRow = Math.min(size.height() - 1, (area.bottom() - bounds.y()) / geometry.rowPitch());
        Graphics2D graphics = surface.graphics();
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Place place = new Place(column, row);
                Geometry.Pixel origin = geometry.origin(place);
                graphics.drawImage(
                        tiles.image(kinds.apply(size.cell(column, row)), tiles.formOf(place)),
                        bounds.x() + origin.x(),
                        bounds.y() + origin.y(),
                        null);
            }
        }
    }
}
