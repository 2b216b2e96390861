package minesweeper.launcher.quickstart;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.zip.CRC32;
import minesweeper.launcher.folders.Folders;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.internal.image.SVGRasterizer;

/**
 * Keeps the pixels of each SVG icon, since SWT's own rasteriser would load Java 2D at every start. SWT takes this one
 * because the launcher is first on the class path.
 *
 * <p>Eclipse internal: {@code SVGRasterizer}, and SWT's taking the first one that {@code META-INF/services} names.
 */
public final class IconCache implements SVGRasterizer {
    private static final PaletteData TRUE_COLOUR = new PaletteData(0xff0000, 0xff00, 0xff);

    private static volatile @Nullable Path folder;

    public static void keepIn(Path cache) {
        folder = cache;
    }

    @Override
    @NonNullByDefault({})
    public ImageData rasterizeSVG(InputStream stream, int width, int height) {
        return swtRasteriser().rasterizeSVG(stream, width, height);
    }

    @Override
    @NonNullByDefault({})
    public ImageData rasterizeSVG(InputStream stream, int zoom) {
        Path cache = folder;
        if (cache == null) {
            return swtRasteriser().rasterizeSVG(stream, zoom);
        }
        try {
            byte[] svg = stream.readAllBytes();
            var checksum = new CRC32();
            checksum.update(svg);
            Path file = cache.resolve(checksum.getValue() + "-" + svg.length + "@" + zoom);
            var pixels = ByteBuffer.wrap(Files.isReadable(file) ? Files.readAllBytes(file) : new byte[0]);
            return isWhole(pixels) ? read(pixels) : draw(svg, zoom, file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static ImageData draw(byte[] svg, int zoom, Path file) {
        ImageData icon = swtRasteriser().rasterizeSVG(new ByteArrayInputStream(svg), zoom);
        var pixels = ByteBuffer.allocate(Integer.BYTES * (2 + icon.width * icon.height));
        pixels.putInt(icon.width).putInt(icon.height);
        for (int y = 0; y < icon.height; y++) {
            for (int x = 0; x < icon.width; x++) {
                pixels.putInt(
                        icon.getAlpha(x, y) << 24 | TRUE_COLOUR.getPixel(icon.palette.getRGB(icon.getPixel(x, y))));
            }
        }
        try {
            Folders.replace(file, pixels.array());
            return icon;
        } catch (IOException drawnAgainNextTime) {
            return icon;
        }
    }

    /** A power failure can leave a file empty, short or full of zeros. */
    private static boolean isWhole(ByteBuffer pixels) {
        int count = pixels.capacity() / Integer.BYTES - 2;
        return count > 0 && count == (long) pixels.getInt(0) * pixels.getInt(Integer.BYTES);
    }

    private static ImageData read(ByteBuffer pixels) {
        var icon = new ImageData(pixels.getInt(), pixels.getInt(), 24, TRUE_COLOUR);
        for (int y = 0; y < icon.height; y++) {
            for (int x = 0; x < icon.width; x++) {
                int pixel = pixels.getInt();
                icon.setAlpha(x, y, pixel >>> 24);
                icon.setPixel(x, y, pixel & 0xffffff);
            }
        }
        return icon;
    }

    private static SVGRasterizer swtRasteriser() {
        return ServiceLoader.load(SVGRasterizer.class, SVGRasterizer.class.getClassLoader()).stream()
                .filter(provider -> provider.type() != IconCache.class)
                .findFirst()
                .orElseThrow()
                .get();
    }
}
