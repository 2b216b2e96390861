package minesweeper.formats;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.formats.boards.BoardCode;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapedFormatsTest {
    private static GameFile.Board board(Shape shape) {
        return new GameFile.Board(Minefield.of(new BoardSize(5, 3, 0, shape), 1, 7, 14), 0);
    }

    private static String rawvf(Shape shape) throws FormatException {
        return new String(GameFiles.encode(board(shape), "rawvf", StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }

    private static GameFile file(String text, String extension) throws FormatException {
        return Games.decode(text.getBytes(StandardCharsets.UTF_8), extension);
    }

    @Test
    void textAndCodesKeepTheShapeAndEveryNumberOfIt() throws FormatException {
        for (Shape shape : Shapes.all()) {
            assertEquals(board(shape), Games.roundTrip(board(shape), "txt"));
            assertEquals(board(shape), GameFiles.parseText("Try example.org/?" + BoardCode.of(board(shape)) + " now"));
            Position position = Position.covered(board(shape).minefield().size());
            for (int number = 0; number <= shape.mostNeighbours(); number++) {
                position = position.with(number, number);
            }
            assertEquals(new GameFile.Puzzle(position), Games.roundTrip(new GameFile.Puzzle(position), "txt"));
        }
    }

    @Test
    void rowsMayBeIndentedOrSpacedAndThenHaveTwoDigits() throws FormatException {
        assertEquals(GameFiles.parseText("hex:3x2/1\n1??\n???"), GameFiles.parseText("HEX : 3 × 2 / 1\n1 ? ?\n ? ? ?"));
        assertEquals(
                GameFiles.parseText("triangle:5x1/1\nab1c?"), GameFiles.parseText("\"triangle:5x1/1\",,\n10,B,1,12,?"));
        assertRefused("0 to 6", () -> GameFiles.parseText("hex:3x1/1\n7??"));
        assertRefused("0 to 8", () -> GameFiles.parseText("3x1/1\na??"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cube:3x2/1",
                "Title\ncube: 3x2/1\nby Ada",
                "3x1/1\n*..\ncube:3x2/1",
                "Shape: cube",
                "\"cube:3x2/1\""
            })
    void anUnknownShapeIsNamed(String above) {
        assertRefused("\"cube\" is not a shape", () -> file(above + "\n*..\n...\n", "txt"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hex 3x2/1",
                "hex:3x2",
                "hex:3x2x1",
                "hex:expert",
                "# hex:3x2/1",
                "hex,3x2/1",
                "Shape: hex\n3 2",
                "hex",
                "hex:",
                "Hexagons",
                "HEX board",
                "Wraparound",
                "hexagonal 3x2",
                "Knight\n3x2/1",
                "Shape: hex\n3x2/1"
            })
    void aShapeOutsideAHeaderIsNoTitleAboveSquares(String above) {
        assertRefused("names a shape", () -> GameFiles.parseText(above + "\n*..\n...\n"));
    }

    @Test
    void aShapeMayBeCalledAsInTheWindow() throws FormatException {
        assertEquals(
                GameFiles.parseText("torus:3x3/1\n*..\n...\n..."),
                GameFiles.parseText("Knight\nWraparound: 3x3/1\n*..\n...\n..."));
    }

    @Test
    void aTitleAboveAHeaderMayLookLikeOne() throws FormatException {
        assertEquals(GameFiles.parseText("3x1/1\n*.."), GameFiles.parseText("Level: 3x1/1\n3x1/1\n*..\nSize: 3x1/1"));
    }

    @Test
    void otherProgramsFindNoBoardOfSquares() throws FormatException {
        assertEquals("shape=hex&size=5x3&mines=841&s=0,0", BoardCode.of(board(Shapes.HEX)));
        assertTrue(rawvf(Shapes.HEX).contains("Level: Custom\nShape: hex\nWidth: hex 5\nHeight: hex 3\n"));
        assertRefused("EVF holds only classic boards", () -> Games.roundTrip(board(Shapes.TORUS), "evf"));
        assertRefused("MBF holds only classic boards", () -> Games.roundTrip(board(Shapes.KNIGHT), "mbf"));
        assertEquals(List.of("rawvf", "txt"), GameFiles.writableExtensions(Shapes.HEX));
    }

    @Test
    void aReplayOrCodeOfAnUnknownShapeOrOfTwoIsRefused() throws FormatException {
        String hex = rawvf(Shapes.HEX);
        assertEquals(file(hex, "rawvf"), file(hex, "txt"));
        assertEquals(file(hex, "rawvf"), file(hex.replace("hex ", ""), "rawvf"));
        assertRefused("\"cube\"", () -> file(hex.replace("hex", "cube"), "rawvf"));
        assertRefused("two shapes", () -> file(hex.replace("Shape: hex", "Shape: torus"), "rawvf"));
        assertRefused("\"cube\"", () -> GameFiles.parseText("shape=cube&size=5x3&mines=841"));
        assertRefused("after mines=", () -> GameFiles.parseText("shape=hex&size=5x3&mines=84"));
    }

    @Test
    void aLinkWhoseNumberComesToNineIsRefused() {
        assertRefused("JSMinesweeper", () -> GameFiles.parseText("?analysis=adabaaab2MS"));
    }
}
