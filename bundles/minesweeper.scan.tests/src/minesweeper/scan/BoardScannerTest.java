package minesweeper.scan;

import static minesweeper.scan.drawn.PlainBoard.CELL;
import static minesweeper.scan.drawn.PlainBoard.ROWS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import minesweeper.scan.drawn.Clutter;
import minesweeper.scan.drawn.Dice;
import minesweeper.scan.drawn.MadeUpScreenshot;
import minesweeper.scan.drawn.PlainBoard;
import minesweeper.scan.drawn.Quirk;
import minesweeper.scan.drawn.Wear;
import minesweeper.scan.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The system property {@code minesweeper.scan.pictures} asks for more made-up pictures. */
class BoardScannerTest {
    private static final int PICTURES = Integer.getInteger("minesweeper.scan.pictures", 12);

    /** Nothing was tuned on the seeds from here on. */
    private static final int FIRST_SEED = 1_000_000;

    private record Tally(String name, int pictures, int right, int doubted, int wrongAndSure, int miscounted) {
        static Tally of(String name, int pictures, IntFunction<MadeUpScreenshot> shots) {
            int right = 0;
            int doubted = 0;
            int wrongAndSure = 0;
            int miscounted = 0;
            for (int seed = FIRST_SEED; seed < FIRST_SEED + pictures; seed++) {
                MadeUpScreenshot shot = shots.apply(seed);
                for (Scan scan : board(shot.image()).stream().toList()) {
                    boolean same = scan.rows().equals(shot.rows());
                    boolean sure = scan.doubtful().length == 0;
                    right += same ? 1 : 0;
                    doubted += same && !sure ? 1 : 0;
                    wrongAndSure += !same && sure ? 1 : 0;
                    miscounted += scan.counter().isPresent() && !scan.counter().equals(shot.counter()) ? 1 : 0;
                }
            }
            Tally tally = new Tally(name, pictures, right, doubted, wrongAndSure, miscounted);
            System.out.println(tally);
            return tally;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void madeUpScreenshotsAreReadRightOrWithDoubt(boolean classic) {
        Tally tally = Tally.of(classic ? "classic" : "other", PICTURES, seed -> MadeUpScreenshot.of(seed, classic));
        assertTrue(
                tally.right >= PICTURES * (classic ? 0.9 : 0.8) && tally.doubted <= tally.right / 4, tally.toString());
        assertTrue(tally.wrongAndSure + tally.miscounted <= PICTURES / 50, tally.toString());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void soAreThoseWithAQuirk(Quirk quirk) {
        int pictures = PICTURES / 3;
        Tally tally = Tally.of(
                quirk.name(), pictures, seed -> MadeUpScreenshot.of(seed + 1000 * quirk.ordinal(), false, quirk));
        assertTrue(tally.right >= 0.7 * pictures && tally.wrongAndSure <= pictures / 30, tally.toString());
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
        assertTrue(IntStream.of(scan(PlainBoard.of(rows)).doubtful()).anyMatch(cell -> cell == 31));
        assertEquals(0, scan(PlainBoard.of(ROWS)).doubtful().length);
    }

    @Test
    void ofAFramedCropOnlyTheNumbersThatCannotBeMetAreDoubted() throws ScanException {
        List<String> rows = List.of("32211", "FF32?", "FF???", "23???");
        Scan scan = scan(PlainBoard.framed(rows));
        assertEquals(rows, scan.rows());
        assertArrayEquals(new int[] {0, 2}, scan.doubtful());
        assertEquals(scan.looks()[1], scan.looks()[8]);
        assertNotEquals(scan.looks()[1], scan.looks()[2]);
    }

    @Test
    void theNumbersBesideCellsThatAreCutOffAreDoubted() throws ScanException {
        Scan scan = scan(PlainBoard.framed(ROWS).getSubimage(0, 0, 12 * CELL, 7 * CELL + CELL / 2));
        assertEquals(ROWS.subList(0, 6), scan.rows());
        assertArrayEquals(new int[] {53}, scan.doubtful());
    }

    @Test
    void aBoardThatADialogCutsInTwoIsDoubted() throws ScanException {
        BufferedImage image = PlainBoard.of(ROWS.stream().map(row -> row + "??").toList());
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.CYAN);
        pen.fillRect(6 * CELL, 0, 4 * CELL, 7 * CELL);
        assertTrue(scan(image).doubtful().length > 0);
    }

    @Test
    void aColourThatOnlyMinesHaveIsAFlag() throws ScanException {
        List<String> rows = List.of("01F1001?", "0111001F", "00000122", "111001F?", "?F1001??", "??1001??");
        assertEquals(rows, scan(withOrange(rows, 'F')).rows());
    }

    @Test
    void aCoverOfAColourThatNothingExplainsIsDoubted() throws ScanException {
        List<String> rows = new ArrayList<>(ROWS);
        rows.set(1, "0001????x?");
        Scan scan = scan(withOrange(rows, 'x'));
        assertEquals(ROWS, scan.rows());
        assertArrayEquals(new int[] {18}, scan.doubtful());
    }

    /** Draws the cells of one sign as plain orange covers. */
    private static BufferedImage withOrange(List<String> rows, char sign) {
        BufferedImage image =
                PlainBoard.of(rows.stream().map(row -> row.replace(sign, '?')).toList());
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.ORANGE);
        for (int y = 0; y < rows.size(); y++) {
            for (int x = rows.get(y).indexOf(sign); x >= 0; x = rows.get(y).indexOf(sign, x + 1)) {
                pen.fillRect(x * CELL + 2, y * CELL + 2, CELL - 4, CELL - 4);
            }
        }
        return image;
    }

    @Test
    void aPatternOnEveryCoveredCellIsNoFlag() throws ScanException {
        BufferedImage image = PlainBoard.of(ROWS);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.DARK_GRAY);
        IntStream.range(0, 70)
                .filter(cell -> ROWS.get(cell / 10).charAt(cell % 10) == '?')
                .forEach(cell -> pen.fillOval(cell % 10 * CELL + 7, cell / 10 * CELL + 7, 10, 10));
        assertEquals(ROWS, scan(image).rows());
    }

    @Test
    void cellsOfOneKindShareALook() throws ScanException {
        int[] looks = scan(PlainBoard.of(ROWS)).looks();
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
        assertFalse(scan(PlainBoard.of(ROWS)).mines().isPresent());
        assertEquals(OptionalInt.of(99), Scan.standardMines(16, 30));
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
