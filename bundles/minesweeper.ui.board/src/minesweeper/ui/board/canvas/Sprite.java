package minesweeper.ui.board.canvas;

import java.util.function.Consumer;
import minesweeper.art.Box;
import minesweeper.ui.board.draw.GcSurface;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Transform;

/**
 * A square picture for a grid of its own size. On GTK it is painted as a pattern, because there {@code drawImage} copies
 * all of an image's pixels each time, and on a scaled screen even draws them anew.
 */
public final class Sprite {
    private final int size;
    private final Image image;
    private final @Nullable Pattern pattern;
    private @Nullable Transform shift;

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

    /** Returns artwork that is transparent wherever it draws nothing. */
    static Pixels cutOut(Device device, Consumer<GC> artwork, Point size, int zoom) {
        // Not every window system draws on a transparent image. What a black and a white ground differ by is the same.
        return Pixels.between(
                Pixels.of(pixels(device, over(0x000000, artwork, size), size, zoom)),
                Pixels.of(pixels(device, over(0xFFFFFF, artwork, size), size, zoom)));
    }

    private static Consumer<GC> over(int ground, Consumer<GC> artwork, Point size) {
        return gc -> {
            new GcSurface(gc).fill(ground, new Box(0, 0, size.x + 1, size.y + 1));
            artwork.accept(gc);
        };
    }

    /** Draws artwork as a screen at some zoom, in percent, would show it. */
    static ImageData pixels(Device device, Consumer<GC> artwork, int size, int zoom) {
        return pixels(device, artwork, new Point(size, size), zoom);
    }

    private static ImageData pixels(Device device, Consumer<GC> artwork, Point size, int zoom) {
        // Scaled by hand, since GTK draws every image at 100% and then stretches it.
        Transform scale = new Transform(device, zoom / 100f, 0, 0, zoom / 100f, 0, 0);
        ImageGcDrawer drawer = (gc, width, height) -> {
            gc.setTransform(scale);
            artwork.accept(gc);
        };
        Image drawn = new Image(device, drawer, scaled(size.x, zoom), scaled(size.y, zoom));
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

    /** Paints the picture from its top left corner, anywhere. */
    public void paintAt(GC gc, int x, int y, int width, int height) {
        if (pattern == null) {
            gc.drawImage(image, x, y);
            return;
        }
        // A pattern starts where the coordinates do.
        Transform moved = shift == null ? new Transform(gc.getDevice()) : shift;
        shift = moved;
        moved.setElements(1, 0, 0, 1, x, y);
        gc.setTransform(moved);
        paint(gc, 0, 0, width, height);
        gc.setTransform(null);
    }

    private static int scaled(int length, int zoom) {
        return Math.round(length * zoom / 100f);
    }

    public void dispose() {
        if (shift != null) {
            shift.dispose();
        }
        if (pattern != null) {
            pattern.dispose();
        }
        image.dispose();
    }
}
