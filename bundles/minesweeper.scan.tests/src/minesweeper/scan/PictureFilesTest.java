package minesweeper.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import minesweeper.scan.drawn.MadeUpScreenshot;
import minesweeper.scan.drawn.Wear;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
    private static final MadeUpScreenshot SHOT = MadeUpScreenshot.of(3, true);
    private static final int MUTATIONS = Integer.getInteger("minesweeper.fuzz.pictures", 100);

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif"})
    void everyFormatGivesTheSameBoard(String format) throws IOException, ScanException {
        assertEquals(SHOT.board().rows(), scan(encoded(SHOT.image(), format)).rows());
    }

    @Test
    void aHugePictureIsRefusedFromItsHeaderAlone() throws IOException {
        byte[] header = Arrays.copyOf(encoded(SHOT.image(), "png"), 33);
        ByteBuffer.wrap(header).putInt(16, 10_000).putInt(20, 5_001);
        assertTrue(refusal(header).contains("50 megapixels"));
    }

    @Test
    void whatIsNoPictureOrHalfOfOneIsNamedSo() throws IOException {
        assertTrue(refusal("9x9/10".getBytes()).startsWith("This is not a PNG"));
        assertTrue(refusal(encoded(SHOT.image(), "tiff")).startsWith("This is not a PNG"));
        assertTrue(refusal(Arrays.copyOf(encoded(SHOT.image(), "png"), 500)).contains("cut short"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif"})
    void aDamagedPictureIsReadOrRefusedAndNeverCrashes(String format) throws IOException {
        byte[] original = encoded(Wear.scaled(SHOT.image(), 120.0 / SHOT.image().getWidth(), true), format);
        Random random = new Random(1);
        for (int run = 0; run < MUTATIONS; run++) {
            byte[] bytes = Arrays.copyOf(
                    original, random.nextInt(8) == 0 ? 1 + random.nextInt(original.length) : original.length);
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                // Half of the changes go to the start, where the sizes and tables are.
                bytes[random.nextInt(Math.min(bytes.length, random.nextBoolean() ? 200 : bytes.length))] =
                        (byte) random.nextInt();
            }
            try {
                assertFalse(scan(bytes).rows().isEmpty());
            } catch (ScanException refusal) {
                assertFalse(refusal.getMessage().isBlank());
            }
        }
    }

    private static String refusal(byte[] file) {
        return assertThrows(ScanException.class, () -> scan(file)).getMessage();
    }

    private static Scan scan(byte[] file) throws ScanException {
        return BoardScanner.scan(PictureFiles.read(new ByteArrayInputStream(file)));
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(image, format, bytes));
        return bytes.toByteArray();
    }
}
