package minesweeper.ui.board.skins;

import java.util.Arrays;
import minesweeper.art.Mood;
import minesweeper.art.Polygon;
import minesweeper.art.skins.Artwork;
import minesweeper.art.skins.TileKind;
import minesweeper.ui.board.Face;
import minesweeper.ui.board.Outline;
import minesweeper.ui.board.Skin;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.draw.GcSurface;
import minesweeper.ui.board.draw.Pens;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;

/** Shows headless art in the window. */
public abstract class ArtSkin implements Skin {
    /** Returns the art for a light or a dark window. */
    public abstract Artwork artwork(boolean dark);

    @Override
    public void drawTile(GC gc, Tile tile, int size, boolean dark) {
        artwork(dark).drawTile(new GcSurface(gc), TileKind.valueOf(tile.name()), size);
    }

    @Override
    public void drawTile(GC gc, Tile tile, Outline outline, boolean dark) {
        double[] corners = new double[2 * outline.corners()];
        Arrays.setAll(corners, i -> i % 2 == 0 ? outline.x(i / 2) : outline.y(i / 2));
        artwork(dark).drawTile(new GcSurface(gc), TileKind.valueOf(tile.name()), new Polygon(corners));
    }

    @Override
    public RGB groundColor(boolean dark) {
        return Pens.color(artwork(dark).groundColor()).getRGB();
    }

    @Override
    public RGB panelColor(boolean dark) {
        return Pens.color(artwork(dark).panelColor()).getRGB();
    }

    @Override
    public void drawFace(GC gc, Face face, boolean pushed, int size, boolean dark) {
        artwork(dark).drawFace(new GcSurface(gc), Mood.valueOf(face.name()), pushed, size);
    }

    @Override
    public void drawCounter(GC gc, String digits, int width, int height, boolean dark) {
        drawClock(gc, digits, "", width, height, dark);
    }

    @Override
    public void drawClock(GC gc, String digits, String decimals, int width, int height, boolean dark) {
        artwork(dark).drawCounter(new GcSurface(gc), digits, decimals, width, height);
    }

    @Override
    public void drawFrame(GC gc, Rectangle frame, Rectangle header, Rectangle cells, boolean dark) {
        artwork(dark).drawFrame(new GcSurface(gc), GcSurface.box(frame), GcSurface.box(header), GcSurface.box(cells));
    }
}
