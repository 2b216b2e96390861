package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minesweeper.scan.BoardScanner;
import minesweeper.scan.Scan;
import minesweeper.scan.ScanException;
import minesweeper.scan.picture.Picture;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Look;
import minesweeper.ui.board.canvas.Pixels;
import minesweeper.ui.board.canvas.Snapshot;
import minesweeper.ui.board.extensions.Skins;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** The scanner has learnt nothing from our own skins, so they are a fair trial of it. */
class OwnPicturesTest {
    private static final List<String> ROWS = List.of(
            "00001F1000??",
            "12322110003?",
            "2FFF2000002F",
            "3F8F30111011",
            "2FFF213F3100",
            "123212FFF311",
            "000003F8????",
            "111002FF????",
            "??100124????");

    private static final int COLUMNS = ROWS.get(0).length();

    @Test
    void bothSkinsAreReadInLightAndDarkAtEverySize() throws ScanException {
        for (String skin : List.of("classic", "modern")) {
            for (boolean dark : List.of(false, true)) {
                for (int side : List.of(14, 16, 24, 37, 64)) {
                    Pixels board = draw(new Look(Skins.get(skin), dark), side);
                    Scan scan = BoardScanner.scan(Picture.ofArgb(board.width(), board.height(), board.argb()));
                    assertEquals(ROWS, scan.rows(), skin + (dark ? " in dark at " : " in light at ") + side);
                }
            }
        }
    }

    @Test
    void aPictureOfAnyWidthComesBackFromItsPng() {
        for (int width = 5; width < 9; width++) {
            int[] argb = new int[3 * width];
            Arrays.setAll(argb, at -> 0xFF000000 | at * 0x070503);
            byte[] png = Pixels.png(new Pixels(width, 3, argb).image());
            assertArrayEquals(argb, Pixels.ofPng(png).argb(), "width " + width);
        }
    }

    private static Pixels draw(Look look, int side) {
        Map<Character, int[]> tiles = new HashMap<>();
        int width = COLUMNS * side;
        int[] argb = new int[width * ROWS.size() * side];
        for (int at = 0; at < argb.length; at++) {
            int x = at % width;
            int y = at / width;
            int[] tile = tiles.computeIfAbsent(
                    ROWS.get(y / side).charAt(x / side),
                    sign -> Pixels.of(Snapshot.tile(Display.getCurrent(), look, tile(sign), side, 100))
                            .argb());
            argb[at] = tile[y % side * side + x % side];
        }
        return new Pixels(width, ROWS.size() * side, argb);
    }

    private static Tile tile(char sign) {
        return sign == '?' ? Tile.COVERED : sign == 'F' ? Tile.FLAG : Tile.open(sign - '0');
    }
}
