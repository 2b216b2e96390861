package minesweeper.ui.board.canvas;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/** A picture as 0xAARRGGBB, row by row. Any thread may work on it. */
public record Pixels(int width, int height, int[] argb) {
    private static final int OPAQUE = 0xFF000000;
    private static final int CHANNELS = 3;

    public static Pixels of(ImageData image) {
        int[] argb = new int[image.width * image.height];
        byte[] alphas = image.alphaData;
        // Windows hands over opaque pictures whose alpha is 0 throughout.
        boolean blends = alphas != null && IntStream.range(0, alphas.length).anyMatch(i -> alphas[i] != 0);
        for (int y = 0; y < image.height; y++) {
            image.getPixels(0, y, image.width, argb, y * image.width);
        }
        for (int i = 0; i < argb.length; i++) {
            RGB colour = image.palette.getRGB(argb[i]);
            argb[i] = (blends && alphas != null ? alphas[i] << 24 : OPAQUE)
                    | colour.red << 16
                    | colour.green << 8
                    | colour.blue;
        }
        return new Pixels(image.width, image.height, argb);
    }

    public static Pixels ofPng(byte[] png) {
        return of(new ImageData(new ByteArrayInputStream(png)));
    }

    /** Returns a black image whose rows have no padding, which SWT's PNG writer on GTK would take for pixels. */
    static ImageData blank(int width, int height) {
        return new ImageData(
                width, height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF), 1, new byte[3 * width * height]);
    }

    /** Leaves the alpha out. */
    public ImageData image() {
        ImageData image = blank(width, height);
        for (int y = 0; y < height; y++) {
            image.setPixels(0, y, width, argb, y * width);
        }
        return image;
    }

    ImageData imageWithAlpha() {
        ImageData image = image();
        image.alphaData = new byte[argb.length];
        for (int i = 0; i < argb.length; i++) {
            image.alphaData[i] = (byte) (argb[i] >>> 24);
        }
        return image;
    }

    /** Returns the partly transparent picture that looks like one of these on black, and like the other on white. */
    static Pixels between(Pixels onBlack, Pixels onWhite) {
        int[] argb = new int[onBlack.argb.length];
        for (int i = 0; i < argb.length; i++) {
            int alpha = Math.min(0xFF, 0xFF - (onWhite.argb[i] >> 8 & 0xFF) + (onBlack.argb[i] >> 8 & 0xFF));
            argb[i] = alpha << 24;
            for (int shift = 0; alpha > 0 && shift < CHANNELS * Byte.SIZE; shift += Byte.SIZE) {
                argb[i] |= Math.min(0xFF, (onBlack.argb[i] >> shift & 0xFF) * 0xFF / alpha) << shift;
            }
        }
        return new Pixels(onBlack.width, onBlack.height, argb);
    }

    public static byte[] png(ImageData picture) {
        ImageLoader loader = new ImageLoader();
        loader.data = new ImageData[] {picture};
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        loader.save(png, SWT.IMAGE_PNG);
        return png.toByteArray();
    }

    /** Gives each new pixel the mean of the area that it covers, which neither drops thin lines nor blurs edges. */
    public Pixels scaledTo(int newWidth, int newHeight) {
        return rowsScaledAndTurned(newWidth).rowsScaledAndTurned(newHeight);
    }

    /** Rows become columns, so that doing it twice scales both ways. */
    private Pixels rowsScaledAndTurned(int length) {
        int[] turned = new int[length * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < length; x++) {
                turned[x * height + y] = mean(y * width, (long) x * width, length);
            }
        }
        return new Pixels(height, length, turned);
    }

    /** An old pixel is {@code length} units long and a new one {@code width}, so all shares are whole numbers. */
    private int mean(int rowStart, long from, int length) {
        long to = from + width;
        int mean = OPAQUE;
        for (int shift = 0; shift < CHANNELS * Byte.SIZE; shift += Byte.SIZE) {
            long sum = width / 2;
            for (long old = from / length; old * length < to; old++) {
                long share = Math.min(to, (old + 1) * length) - Math.max(from, old * length);
                sum += share * (argb[rowStart + (int) old] >> shift & 0xFF);
            }
            mean |= (int) (sum / width) << shift;
        }
        return mean;
    }
}
