package minesweeper.cli;

import static minesweeper.cli.Run.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How well pictures are read is tested with the scanner. */
class ScanCommandTest {
    private static final List<String> ROWS =
            List.of("0001??????", "0001??????", "0112??????", "01????????", "0112??????", "0001??????", "0001??????");

    private static final int CELL = 24;
    private static final int BEVEL = 3;

    @TempDir
    Path folder;

    @Test
    void aPictureIsPrintedAsAPositionAndABadOneStopsNoOther() throws IOException {
        Path empty = folder.resolve("empty.png");
        ImageIO.write(new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB), "png", empty.toFile());
        Path picture = picture();
        List<JsonObject> lines = Run.of(folder, "scan", "--json", empty, "gone.png", picture)
                .failed(1, "No Minesweeper board")
                .objects();
        assertEquals(Set.of("file", "error"), lines.get(0).keySet());
        assertHas("{error: 'gone.png: There is no such file.'}", lines.get(1));
        assertEquals(
                List.of("file", "width", "height", "mines", "shape", "counter", "rows", "doubtful"),
                List.copyOf(lines.get(2).keySet()));
        assertHas(
                "{width: 10, height: 7, mines: null, counter: null, rows: ['" + String.join("','", ROWS) + "']}",
                lines.get(2));
        Run.of(folder, "play", empty).failed(1, "No Minesweeper board");
        assertEquals(
                List.of(List.of("file=" + picture)),
                Run.of(folder, "play", picture).windows());
    }

    @Test
    void aPictureIsAnalysedLikeItsTextOnceItsMinesAreGiven() throws IOException {
        Path picture = picture();
        Run.of(folder, "analyze", picture).failed(1, "--mines N");
        Run.of(folder, "analyze", "--mines", 70, picture).failed(1, "from 0 to 69");
        Run.of(folder, "stats", picture).failed(1, "This is a picture");
        JsonObject seen =
                Run.of(folder, "analyze", "--json", "--mines", 9, picture).object();
        assertTrue(seen.get("doubtful").isJsonArray());
        for (String text : List.of(Run.of(folder, "scan", picture).out(), "10x7/20\n" + String.join("\n", ROWS))) {
            JsonObject typed = Run.withInput(text, folder, "analyze", "--json", "--mines", 9, "-")
                    .object();
            assertEquals(typed.get("probabilities"), seen.get("probabilities"));
        }
    }

    @Test
    void whatRestsOnADoubtedCellIsNotSimplyCalledSafe() throws IOException {
        Path picture = picture();
        assertHas(
                "{doubtful: [], unconfirmed: []}",
                Run.of(folder, "analyze", "--json", "--mines", 9, picture).object());

        // The cut goes through the last row, so the 1 above it may count a mine that is not in the picture.
        BufferedImage whole = ImageIO.read(picture.toFile());
        ImageIO.write(whole.getSubimage(0, 0, whole.getWidth(), 7 * CELL + CELL / 2), "png", picture.toFile());
        JsonObject cut =
                Run.of(folder, "analyze", "--json", "--mines", 9, picture).object();
        assertHas("{doubtful: [[3, 5]], unconfirmed: [[4, 0], [4, 1], [4, 3]]}", cut);
        assertTrue(Run.of(folder, "analyze", "--mines", 9, picture).out().contains(" S?"));
    }

    /** Draws the rows in the classic look, under a name that does not say that it is a picture. */
    private Path picture() throws IOException {
        BufferedImage image = new BufferedImage(12 * CELL, 9 * CELL, BufferedImage.TYPE_INT_RGB);
        fill(image, 0, 0, image.getWidth(), image.getHeight(), 0xFFFFFF);
        for (int cell = 0; cell < 70; cell++) {
            int x = (1 + cell % 10) * CELL;
            int y = (1 + cell / 10) * CELL;
            char sign = ROWS.get(cell / 10).charAt(cell % 10);
            fill(image, x, y, CELL, CELL, 0x808080);
            if (sign == '?') {
                fill(image, x, y, CELL - BEVEL, CELL - BEVEL, 0xFFFFFF);
                fill(image, x + BEVEL, y + BEVEL, CELL - 2 * BEVEL, CELL - 2 * BEVEL, 0xC0C0C0);
            } else {
                fill(image, x + 1, y + 1, CELL - 1, CELL - 1, 0xC0C0C0);
                digit(image, x + 6, y + 5, sign);
            }
        }
        Path file = folder.resolve("screenshot");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private static void digit(BufferedImage image, int x, int y, char sign) {
        String dots = sign == '1' ? " ## ###  ##  ## ####" : sign == '2' ? "####  ########  ####" : "";
        for (int dot = 0; dot < dots.length(); dot++) {
            if (dots.charAt(dot) == '#') {
                fill(image, x + dot % 4 * 3, y + dot / 4 * 3, 3, 3, sign == '1' ? 0x0000FF : 0x008000);
            }
        }
    }

    private static void fill(BufferedImage image, int left, int top, int width, int height, int rgb) {
        for (int i = 0; i < width * height; i++) {
            image.setRGB(left + i % width, top + i / width, rgb);
        }
    }
}
