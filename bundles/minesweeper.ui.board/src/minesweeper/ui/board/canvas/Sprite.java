package minesweeper.ui.board.canvas;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Transform;

/**
 * A square picture for a grid of its own size. On GTK it is painted as a pattern, because there {@code drawImage} copies
 * all of an image's pixels each time, and on a scaled screen even draws them anew.
 */
public final class Sprite {
    private final int size;
    private final Image image;
    private final @Nullable Pattern pattern;

    Sprite(Device device, Consumer<GC> artwork, int size) {
        this.size = size;
        if (Util.isGtk()) {
            image = new Image(device, (ImageDataProvider) zoom -> pixels(device, artwork, size, zoom));
            pattern = new Pattern(device, image);
        } else {
            image = new Image(device, (gc, width, height) -> artwork.accept(gc), size, size);
            pattern = null;
        }
    }

    /** Takes a picture of any shape, to be painted from the top left corner. */
    public Sprite(Device device, ImageDataProvider pixels) {
        size = Integer.MAX_VALUE;
        image = new Image(device, pixels);
        pattern = Util.isGtk() ? new Pattern(device, image) : null;
    }

    /** Draws artwork as a screen at some zoom, in percent, would show it. */
    static ImageData pixels(Device device, Consumer<GC> artwork, int size, int zoom) {
        // Scaled by hand, since GTK draws every image at 100% and then stretches it.
        Transform scale = new Transform(device, zoom / 100f, 0, 0, zoom / 100f, 0, 0);
        ImageGcDrawer drawer = (gc, width, height) -> {
            gc.setTransform(scale);
            artwork.accept(gc);
        };
        Image drawn = new Image(device, drawer, size * zoom / 100, size * zoom / 100);
        ImageData pixels = drawn.getImageData();
        drawn.dispose();
        scale.dispose();
        return pixels;
    }

    /** Paints an area, which lies within one square of the grid, with that part of the picture. */
    public void paint(GC gc, int x, int y, int width, int height) {
        if (pattern == null) {
            gc.drawImage(image, x % size, y % size, width, height, x, y, width, height);
        } else {
            gc.setBackgroundPattern(pattern);
            gc.fillRectangle(x, y, width, height);
            gc.setBackgroundPattern(null);
        }
    }

    public void dispose() {
        if (pattern != null) {
            pattern.dispose();
        }
        image.dispose();
    }
}
