package minesweeper.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import minesweeper.scan.drawn.Clutter;
import minesweeper.scan.drawn.Dice;
import minesweeper.scan.drawn.MadeUpScreenshot;
import minesweeper.scan.drawn.MadeUpSkin;
import minesweeper.scan.drawn.Wear;
import minesweeper.scan.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The system property {@code minesweeper.scan.pictures} asks for more made-up pictures. */
class BoardScannerTest {
    private static final int PICTURES = Integer.getInteger("minesweeper.scan.pictures", 20);

    /** Nothing was tuned on the seeds from here on. */
    private static final int FIRST_SEED = 1_000_000;

    private static final int CELL = 24;
    private static final List<String> ROWS =
            List.of("0001??????", "0001??????", "0112??????", "01F???????", "0112??????", "0001??????", "0001??????");

    private record Trial(boolean right, boolean sure, boolean miscounted) {
        static Trial of(MadeUpScreenshot shot, Scan scan) {
            return new Trial(
                    scan.rows().equals(shot.board().rows()),
                    scan.doubtful().length == 0,
                    scan.counter().isPresent() && !scan.counter().equals(shot.counter()));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void madeUpScreenshotsAreReadRightOrWithDoubt(boolean classic) {
        List<Trial> trials = IntStream.range(FIRST_SEED, FIRST_SEED + PICTURES)
                .mapToObj(seed -> MadeUpScreenshot.of(seed, classic))
                .flatMap(shot -> board(shot.image()).map(scan -> Trial.of(shot, scan)).stream())
                .toList();
        long right = trials.stream().filter(Trial::right).count();
        long doubted =
                trials.stream().filter(trial -> trial.right && !trial.sure).count();
        long misleading =
                trials.stream().filter(trial -> !trial.right && trial.sure).count();
        long miscounted = trials.stream().filter(Trial::miscounted).count();
        String tally = "Of %d %s pictures: %d right, %d of them with doubt; %d wrong with no doubt; %d wrong counters"
                .formatted(PICTURES, classic ? "classic" : "other", right, doubted, misleading, miscounted);
        System.out.println(tally);
        assertTrue(right >= PICTURES * (classic ? 0.9 : 0.8), tally);
        assertTrue(doubted <= right / 5 && misleading + miscounted <= PICTURES / 20, tally);
    }

    @Test
    void desktopsWithTextAndTablesHoldNoBoard() {
        long taken = IntStream.range(FIRST_SEED, FIRST_SEED + PICTURES)
                .filter(seed -> board(Clutter.desktop(new Dice(seed), 800, 600)).isPresent())
                .count();
        System.out.println("Of " + PICTURES + " desktops, " + taken + " were taken for boards");
        assertTrue(taken <= PICTURES / 50, taken + " were taken for boards");
    }

    @Test
    void aPictureOfAnyShapeWithoutABoardGetsAMessage() {
        for (int[] size : new int[][] {{1, 1}, {1, 500}, {500, 1}, {30, 30}, {5000, 40}}) {
            int[] noise = new Random(1).ints(size[0] * size[1]).toArray();
            Picture picture = Picture.ofArgb(size[0], size[1], noise);
            ScanException refusal = assertThrows(ScanException.class, () -> BoardScanner.scan(picture));
            assertTrue(refusal.getMessage().startsWith("No Minesweeper board"));
        }
    }

    @Test
    void aNumberThatCannotBeIsDoubted() throws ScanException {
        List<String> rows = ROWS.stream().map(row -> row.replace("01F", "03F")).toList();
        assertTrue(IntStream.of(scan(draw(rows)).doubtful()).anyMatch(cell -> cell == 31));
        assertEquals(0, scan(draw(ROWS)).doubtful().length);
    }

    @Test
    void aPatternOnEveryCoveredCellIsNoFlag() throws ScanException {
        BufferedImage image = draw(ROWS);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.DARK_GRAY);
        IntStream.range(0, 70)
                .filter(cell -> ROWS.get(cell / 10).charAt(cell % 10) == '?')
                .forEach(cell -> pen.fillOval(cell % 10 * CELL + 7, cell / 10 * CELL + 7, 10, 10));
        assertEquals(ROWS, scan(image).rows());
    }

    @Test
    void cellsOfOneKindShareALook() throws ScanException {
        int[] looks = scan(draw(ROWS)).looks();
        String signs = String.join("", ROWS);
        for (int cell = 0; cell < looks.length; cell++) {
            assertEquals(looks[signs.indexOf(signs.charAt(cell))], looks[cell]);
        }
        assertEquals(5, IntStream.of(looks).distinct().count());
    }

    @Test
    void theMinesAreTheCounterAndTheFlagsOrElseAStandardCount() throws ScanException {
        MadeUpScreenshot shot = IntStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> MadeUpScreenshot.of(seed, true))
                .filter(made -> made.counter().isPresent()
                        && made.counter().getAsInt() < made.board().size().mines())
                .findFirst()
                .orElseThrow();
        assertEquals(
                OptionalInt.of(shot.board().size().mines()), scan(shot.image()).mines());
        assertFalse(scan(draw(ROWS)).mines().isPresent());
        assertEquals(OptionalInt.of(99), Scan.standardMines(16, 30));
    }

    private static BufferedImage draw(List<String> rows) {
        MadeUpSkin skin = new MadeUpSkin(1, true, List.of());
        BufferedImage image = new BufferedImage(10 * CELL, 7 * CELL, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        for (int cell = 0; cell < 70; cell++) {
            BufferedImage tile = skin.cell(CELL, rows.get(cell / 10).charAt(cell % 10), false);
            pen.drawImage(tile, cell % 10 * CELL, cell / 10 * CELL, null);
        }
        return image;
    }

    private static Optional<Scan> board(BufferedImage image) {
        try {
            return Optional.of(scan(image));
        } catch (ScanException none) {
            return Optional.empty();
        }
    }

    private static Scan scan(BufferedImage image) throws ScanException {
        return BoardScanner.scan(Wear.picture(image));
    }
}
