package minesweeper.scan;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;
import minesweeper.scan.picture.Picture;

/** Decodes PNG, JPEG, WebP, BMP and GIF. */
public final class PictureFiles {
    /** An 8K screen has 33. */
    public static final int MAX_MEGAPIXELS = 50;

    private static final Set<String> JAVAS_FORMATS = Set.of("png", "jpeg", "bmp", "gif");
    /** The JPEG reader paints what is missing grey, and only warns. Its warnings are English everywhere. */
    private static final Pattern PIXELS_LOST =
            Pattern.compile("(?i)truncated|premature end|bad huffman|instead of RST");

    private PictureFiles() {}

    /** Refuses a size past the limit, which a caller with pixels of its own asks before it copies them. */
    public static void checkSize(int width, int height) throws ScanException {
        if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L) {
            throw new ScanException("tooLarge", width, height, MAX_MEGAPIXELS);
        }
    }

    /** Reads the first picture of a file, the right way up. Its size is checked before it is decoded. */
    public static Picture read(byte[] file) throws ScanException {
        try (ImageInputStream input = new ByteArrayImageInputStream(file)) {
            ImageReader reader = readerFor(input, file);
            try {
                reader.setInput(input, true, true);
                return Orientation.of(file).upright(decode(reader));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with unchecked exceptions too.
            throw new ScanException("damaged");
        } catch (OutOfMemoryError e) {
            // A small machine has no room for the largest pictures. The decoder's arrays are free again by now.
            throw new ScanException("noMemory");
        }
    }

    private static Picture decode(ImageReader reader) throws IOException, ScanException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        checkSize(reader.getWidth(0), reader.getHeight(0));
        BufferedImage image = reader.read(0);
        if (warnings.stream().anyMatch(PIXELS_LOST.asPredicate())) {
            throw new ScanException("damaged");
        }
        int width = image.getWidth();
        int height = image.getHeight();
        return Picture.ofArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }

    private static ImageReader readerFor(ImageInputStream input, byte[] file) throws IOException, ScanException {
        // Asked by name, since ImageIO's own search does not look into bundles.
        ImageReaderSpi webp = new WebPImageReaderSpi();
        if (webp.canDecodeInput(input)) {
            // This reader makes up what is missing, without a word. The header tells how many bytes follow it.
            if (Integer.toUnsignedLong(
                            ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(4))
                    > file.length - 8) {
                throw new ScanException("damaged");
            }
            return webp.createReaderInstance();
        }
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(input); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (JAVAS_FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                return reader;
            }
        }
        throw new ScanException("notAPicture");
    }
}
