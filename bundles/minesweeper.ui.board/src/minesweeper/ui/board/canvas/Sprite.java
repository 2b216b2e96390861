package minesweeper.ui.board.canvas;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Pattern;

/**
 * A square picture for a grid of its own size. On GTK it is painted as a pattern, because there {@code drawImage} copies
 * all of an image's pixels each time, and on a scaled screen even draws them anew.
 */
public final class Sprite {
    private final int size;
    private final Image image;
    private final @Nullable Pattern pattern;

    Sprite(Device device, ImageGcDrawer artwork, int size) {
        this.size = size;
        image = new Image(device, artwork, size, size);
        pattern = Util.isGtk() ? patternOf(image) : null;
    }

    /** An image that is drawn starts at 100%, while one from a provider starts at the screen's zoom. */
    private static Pattern patternOf(Image drawn) {
        Image sharp = new Image(drawn.getDevice(), (ImageDataProvider) drawn::getImageData);
        Pattern pattern = new Pattern(drawn.getDevice(), sharp);
        sharp.dispose();
        return pattern;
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

    void dispose() {
        if (pattern != null) {
            pattern.dispose();
        }
        image.dispose();
    }
}
