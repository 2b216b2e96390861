package minesweeper.scan.picture;

/** Opaque pixels, row by row. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;

    private Picture(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels for " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Takes over an array of 0xAARRGGBB, and lays it on white. */
    public static Picture ofArgb(int width, int height, int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            if (alpha < 255) {
                pixels[i] = onWhite(pixels[i] >> 16, alpha) << 16
                        | onWhite(pixels[i] >> 8, alpha) << 8
                        | onWhite(pixels[i], alpha);
            }
        }
        return new Picture(width, height, pixels);
    }

    private static int onWhite(int channel, int alpha) {
        return 255 - (255 - (channel & 255)) * alpha / 255;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Box bounds() {
        return new Box(0, 0, width, height);
    }

    /** Returns 0xRRGGBB. A place outside the picture has the colour of the nearest pixel. */
    public int rgb(int x, int y) {
        return pixels[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)] & 0xFFFFFF;
    }

    /** Returns a colour's brightness, from 0 to 255. */
    public static int grey(int rgb) {
        return (77 * (rgb >> 16 & 255) + 150 * (rgb >> 8 & 255) + 29 * (rgb & 255)) >> 8;
    }
}
