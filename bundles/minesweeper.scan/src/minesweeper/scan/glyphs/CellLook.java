package minesweeper.scan.glyphs;

import java.util.Optional;
import minesweeper.scan.grid.CellGrid;
import minesweeper.scan.picture.Picture;

/** How one cell looks: its tile, and the glyph on it. */
public record CellLook(Surface surface, Optional<Figure> figure) {
    /** Two tiles that are this far apart are clearly of different kinds. */
    private static final float OTHER_SURFACE = 14;

    public static CellLook of(Picture picture, CellGrid grid, int cell) {
        Patch patch = new Patch(picture, grid, cell);
        Surface surface = Surface.of(patch, new Outskirts(picture, grid.box(cell)));
        Ink ink = new Ink(patch, surface.ground());
        return new CellLook(surface, ink.box().map(box -> new Figure(patch, surface.ground(), ink, box)));
    }

    /** Returns the chance of each {@link Glyph}, by its ordinal. */
    public float[] chances() {
        if (figure.isPresent()) {
            return Network.shipped().chances(figure.get().inputs());
        }
        float[] chances = new float[Glyph.values().length];
        chances[Glyph.NOTHING.ordinal()] = 1;
        return chances;
    }

    /** Returns about 0 for tiles of one kind, and 1 or more for different kinds. */
    public float surfaceDistance(CellLook other) {
        return surface.distance(other.surface) / OTHER_SURFACE;
    }

    /** The same for the glyphs, and a little for their tiles. */
    public float glyphDistance(CellLook other) {
        if (figure.isEmpty() || other.figure.isEmpty()) {
            return Float.MAX_VALUE;
        }
        return figure.get().distance(other.figure.get()) + 0.1f * surfaceDistance(other);
    }
}
