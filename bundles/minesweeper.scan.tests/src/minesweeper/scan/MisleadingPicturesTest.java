package minesweeper.scan;

import static minesweeper.scan.drawn.PlainBoard.CELL;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.scan.drawn.PlainBoard;
import minesweeper.scan.drawn.Wear;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pictures that have a wrong reading which fits well. */
class MisleadingPicturesTest {
    private static final List<String> OPENING = List.of(
            "????????????",
            "??2111112???",
            "??1000001???",
            "??1000001???",
            "??1000001???",
            "??2111112???",
            "????????????",
            "????????????");
    private static final List<String> CROP = List.of("????????", "????????", "???112??", "???1012?");

    @ParameterizedTest
    @CsvSource({"190, 180", "196, 182"})
    void zerosAreFoundWhereTheDigitsTileIsMoreLikeACover(int cover, int zero) throws ScanException {
        BufferedImage image = PlainBoard.of(OPENING);
        repaint(image, OPENING, "12", grey(190));
        repaint(image, OPENING, "?", grey(cover));
        repaint(image, OPENING, "0", grey(zero));
        Scan scan = scan(image);
        assertEquals(OPENING, scan.rows());
        assertEquals(0, scan.doubtful().length);
    }

    @Test
    void coversThatLieJustAsAnOpeningDoesAreDoubted() throws ScanException {
        Scan scan = scan(
                PlainBoard.of(OPENING.stream().map(row -> row.replace('0', '?')).toList()));
        assertArrayEquals(cells(OPENING, "0"), scan.doubtful());
    }

    @Test
    void theNumbersAlongTheOnlySideWithoutAMarginAreDoubted() throws ScanException {
        Scan scan = scan(PlainBoard.framed(CROP).getSubimage(0, 0, 10 * CELL, 5 * CELL));
        assertEquals(CROP, scan.rows());
        assertArrayEquals(new int[] {27, 29, 30}, scan.doubtful());
        assertEquals(0, scan(PlainBoard.framed(CROP)).doubtful().length);
    }

    @Test
    void soAreThoseBesideAStripTooThinToShowLines() throws ScanException {
        Scan scan = scan(PlainBoard.framed(CROP).getSubimage(0, 0, 10 * CELL, 5 * CELL + 6));
        assertArrayEquals(new int[] {27, 29, 30}, scan.doubtful());
    }

    @Test
    void aThinFrameIsNoCut() throws ScanException {
        BufferedImage window = PlainBoard.framed(CROP).getSubimage(CELL - 4, 0, 8 * CELL + 8, 5 * CELL + 4);
        assertEquals(0, scan(window).doubtful().length);
    }

    @Test
    void aBoardOfAStandardSizeNeedsNoMargin() throws ScanException {
        List<String> rows = IntStream.range(0, 8)
                .mapToObj(y -> CROP.get(Math.max(0, y - 4)))
                .toList();
        assertEquals(
                0,
                scan(PlainBoard.framed(rows).getSubimage(0, 0, 10 * CELL, 9 * CELL))
                        .doubtful()
                        .length);
    }

    @Test
    void aNumberThatFailsAtThePicturesEdgePutsItsWholeSideInDoubt() throws ScanException {
        Scan scan = scan(PlainBoard.of(List.of("??1121??", "??1001??", "??1111??", "????????")));
        assertArrayEquals(new int[] {2, 3, 4, 5}, scan.doubtful());
    }

    @Test
    void aWrongFlagOfALostGameStaysAFlag() throws ScanException {
        List<String> rows = List.of("00000000", "01110000", "01*11110", "0122F*10", "001*2110", "00111000");
        assertEquals(rows, scan(PlainBoard.of(rows)).rows());
    }

    /** Gives some cells a flat tile with a thin line around it, and keeps what is coloured on them. */
    private static void repaint(BufferedImage image, List<String> rows, String signs, Color tile) {
        int width = rows.get(0).length();
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.GRAY);
        for (int cell : cells(rows, signs)) {
            int left = cell % width * CELL;
            int top = cell / width * CELL;
            for (int at = 0; at < CELL * CELL; at++) {
                Color old = new Color(image.getRGB(left + at % CELL, top + at / CELL));
                if (Math.abs(old.getGreen() - old.getBlue()) < 30) {
                    image.setRGB(left + at % CELL, top + at / CELL, tile.getRGB());
                }
            }
            pen.drawRect(left, top, CELL, CELL);
        }
    }

    private static int[] cells(List<String> rows, String signs) {
        String all = String.join("", rows);
        return IntStream.range(0, all.length())
                .filter(cell -> signs.indexOf(all.charAt(cell)) >= 0)
                .toArray();
    }

    private static Color grey(int light) {
        return new Color(light, light, light);
    }

    private static Scan scan(BufferedImage image) throws ScanException {
        return BoardScanner.scan(Wear.picture(image));
    }

    @Test
    void flagsThatLieAsMinesDoAreDoubtedAndSoAreMinesThatLieAsFlagsDo() throws ScanException {
        List<String> lost = List.of("000001???F", "011101F???", "01F101????", "011100??F?", "000000????");
        List<String> underWay = List.of("01*100????", "011101????", "000001????", "011101????", "01*100????");

        assertTrue(doubts(lost).containsAll(List.of(9, 16, 22, 38)));
        assertTrue(doubts(underWay).containsAll(List.of(2, 42)));
    }

    private static List<Integer> doubts(List<String> rows) throws ScanException {
        return IntStream.of(scan(PlainBoard.framed(rows)).doubtful()).boxed().toList();
    }
}
