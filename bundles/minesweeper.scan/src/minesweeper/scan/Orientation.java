package minesweeper.scan;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.Arrays;
import minesweeper.scan.picture.Picture;

/** Where a camera put the first row and the first column of a photograph, in the order of EXIF's numbers from 1. */
enum Orientation {
    TOP_LEFT(false, false, false),
    TOP_RIGHT(false, true, false),
    BOTTOM_RIGHT(false, true, true),
    BOTTOM_LEFT(false, false, true),
    LEFT_TOP(true, false, false),
    RIGHT_TOP(true, true, false),
    RIGHT_BOTTOM(true, true, true),
    LEFT_BOTTOM(true, false, true);

    private final boolean onItsSide;
    private final boolean fromRight;
    private final boolean fromBottom;

    Orientation(boolean onItsSide, boolean fromRight, boolean fromBottom) {
        this.onItsSide = onItsSide;
        this.fromRight = fromRight;
        this.fromBottom = fromBottom;
    }

    /** Returns what a JPEG's EXIF says. Any other file, and one whose EXIF is damaged, is upright. */
    static Orientation of(byte[] file) {
        try {
            for (JPEGSegment exif :
                    JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(file), JPEG.APP1, "Exif")) {
                // One byte of padding follows the segment's name.
                byte[] padded = exif.data().readAllBytes();
                Entry tag = new TIFFReader()
                        .read(new ByteArrayImageInputStream(padded, 1, padded.length - 1))
                        .getEntryById(TIFF.TAG_ORIENTATION);
                if (tag != null && tag.getValue() instanceof Number number) {
                    return values()[number.intValue() - 1];
                }
            }
            return TOP_LEFT;
        } catch (IOException | RuntimeException unreadable) {
            return TOP_LEFT;
        }
    }

    Picture upright(Picture stored) {
        if (this == TOP_LEFT) {
            return stored;
        }
        int width = onItsSide ? stored.height() : stored.width();
        int height = onItsSide ? stored.width() : stored.height();
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, at -> {
            int x = fromRight ? width - 1 - at % width : at % width;
            int y = fromBottom ? height - 1 - at / width : at / width;
            return 0xFF000000 | (onItsSide ? stored.rgb(y, x) : stored.rgb(x, y));
        });
        return Picture.ofArgb(width, height, pixels);
    }
}
