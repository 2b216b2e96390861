package minesweeper.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import minesweeper.scan.drawn.MadeUpScreenshot;
import minesweeper.scan.drawn.PlainBoard;
import minesweeper.scan.drawn.Wear;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
    private static final MadeUpScreenshot SHOT = MadeUpScreenshot.of(3, true);
    private static final int MUTATIONS = Integer.getInteger("minesweeper.fuzz.pictures", 50);

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif"})
    void everyFormatGivesTheSameBoard(String format) throws IOException, ScanException {
        assertEquals(SHOT.rows(), scan(encoded(SHOT.image(), format)).rows());
    }

    /** The files are {@link PlainBoard}'s picture, packed by cwebp. In the third, four columns are a little see-through. */
    @ParameterizedTest
    @ValueSource(strings = {"lossy.webp", "lossless.webp", "alpha.webp"})
    void everyKindOfWebpGivesTheSameBoard(String name) throws IOException, ScanException {
        assertEquals(PlainBoard.ROWS, scan(sample(name)).rows());
    }

    /** Each row holds EXIF's number, and the quarter turns and the mirroring with which a camera stores it. */
    @ParameterizedTest
    @CsvSource({"1,0,1", "2,0,-1", "3,2,1", "4,2,-1", "5,3,-1", "6,3,1", "7,1,-1", "8,1,1", "9,0,1"})
    void aPhotographIsTurnedAsItsExifSays(byte orientation, int turns, int mirror) throws IOException, ScanException {
        BufferedImage board = PlainBoard.of(PlainBoard.ROWS);
        AffineTransform turn = AffineTransform.getQuadrantRotateInstance(turns);
        turn.scale(mirror, 1);
        Rectangle box =
                turn.createTransformedShape(board.getRaster().getBounds()).getBounds();
        BufferedImage stored = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = stored.createGraphics();
        pen.translate(-box.x, -box.y);
        pen.drawImage(board, turn, null);
        byte[] jpeg = encoded(stored, "jpeg");
        ByteBuffer file = ByteBuffer.allocate(jpeg.length + 36)
                .put(HexFormat.of()
                        .parseHex("FFD8FFE10022457869660000" + "4D4D002A000000080001" + "011200030000000100"))
                .put(orientation)
                .put(new byte[6])
                .put(jpeg, 2, jpeg.length - 2);
        assertEquals(PlainBoard.ROWS, scan(file.array()).rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif", "lossy.webp", "lossless.webp", "alpha.webp"})
    void aPictureThatIsCutShortIsRefused(String format) throws IOException {
        byte[] whole = sample(format);
        for (int percent : new int[] {10, 50, 80, 97}) {
            assertTrue(
                    refusal(Arrays.copyOf(whole, whole.length * percent / 100)).contains("cut short"), percent + "%");
        }
    }

    @Test
    void aJpegThatIsCutShortAndClosedAgainIsRefused() throws IOException {
        byte[] whole = sample("jpeg");
        byte[] cut = Arrays.copyOf(whole, whole.length * 3 / 4);
        System.arraycopy(whole, whole.length - 2, cut, cut.length - 2, 2);
        assertTrue(refusal(cut).contains("cut short"));
    }

    @Test
    void aHugePictureIsRefusedFromItsHeaderAlone() throws IOException {
        byte[] header = Arrays.copyOf(encoded(SHOT.image(), "png"), 33);
        ByteBuffer.wrap(header).putInt(16, 10_000).putInt(20, 5_001);
        assertTrue(refusal(header).contains("50 megapixels"));
    }

    @Test
    void whatIsNoPictureIsNamedSo() throws IOException {
        assertTrue(refusal("9x9/10".getBytes()).startsWith("This is not a PNG"));
        assertTrue(refusal(encoded(SHOT.image(), "tiff")).startsWith("This is not a PNG"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "bmp", "gif", "lossy.webp", "lossless.webp", "alpha.webp"})
    void aDamagedPictureIsReadOrRefusedAndNeverCrashes(String format) throws IOException {
        byte[] original = sample(format);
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
        return BoardScanner.scan(PictureFiles.read(file));
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertTrue(ImageIO.write(image, format, bytes));
        return bytes.toByteArray();
    }

    private static byte[] sample(String format) throws IOException {
        if (!format.endsWith(".webp")) {
            return encoded(Wear.scaled(PlainBoard.of(PlainBoard.ROWS), 0.5, true), format);
        }
        try (InputStream file = PictureFilesTest.class.getResourceAsStream(format)) {
            return file.readAllBytes();
        }
    }
}
