package minesweeper.scan;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import minesweeper.scan.picture.Picture;

/** Decodes PNG, JPEG, BMP and GIF. */
public final class PictureFiles {
    /** An 8K screen has 33. */
    public static final int MAX_MEGAPIXELS = 50;

    private static final Set<String> FORMATS = Set.of("png", "jpeg", "bmp", "gif");

    private PictureFiles() {}

    /** Refuses a size past the limit, which a caller with pixels of its own asks before it copies them. */
    public static void checkSize(int width, int height) throws ScanException {
        if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L) {
            throw new ScanException("tooLarge", width, height, MAX_MEGAPIXELS);
        }
    }

    /** Reads the first picture of a stream, and leaves the stream open. Its size is checked before it is decoded. */
    public static Picture read(InputStream bytes) throws ScanException {
        try (ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
            ImageReader reader = readerFor(input);
            try {
                reader.setInput(input, true, true);
                checkSize(reader.getWidth(0), reader.getHeight(0));
                BufferedImage image = reader.read(0);
                int width = image.getWidth();
                int height = image.getHeight();
                return Picture.ofArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The decoders answer damage with unchecked exceptions too.
            throw new ScanException("damaged");
        }
    }

    private static ImageReader readerFor(ImageInputStream input) throws IOException, ScanException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(input); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                return reader;
            }
        }
        throw new ScanException("notAPicture");
    }
}
