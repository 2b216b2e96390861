package minesweeper.formats.boards;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Games;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatsTest {
    private static final String BOARD_TEXT = "3x2/2\nS.*\n*..\n";
    private static final GameFile BOARD = new GameFile.Board(Minefield.of(3, 2, 2, 3), 0);
    private static final String POSITION_TEXT = "3x2/1\n01F\n01?\n";
    private static final GameFile POSITION = new GameFile.Puzzle(
            new Position(new BoardSize(3, 2, 1), new byte[] {0, 1, Position.FLAGGED, 0, 1, Position.COVERED}));

    static Stream<UnaryOperator<String>> habits() {
        return Stream.of(
                text -> text,
                String::strip,
                text -> "\uFEFF" + text,
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", " \t\n\n  "),
                text -> text.replace("x", " × ").replace("/", " / "),
                text -> text.replace("", " "),
                text -> text.toUpperCase(Locale.ROOT),
                text -> text.toLowerCase(Locale.ROOT),
                text -> text.replace('3', '３')
                        .replace('/', '／')
                        .replace('?', '？')
                        .replace('*', '＊'),
                text -> "我的棋盘\n" + text,
                text -> "Box 3/4, expert 30x16/99\n" + text,
                text -> "*****\n2024\n" + text,
                text -> "Puzzle 12/25\n*****\n" + text,
                text -> "```\n" + text + "```\nFound on a forum.\n");
    }

    @ParameterizedTest
    @MethodSource("habits")
    void textAsPeopleTypeItMeansTheSame(UnaryOperator<String> habit) throws FormatException {
        assertEquals(BOARD, GameFiles.parseText(habit.apply(BOARD_TEXT)));
        assertEquals(POSITION, GameFiles.parseText(habit.apply(POSITION_TEXT)));
    }

    @Test
    void textIsWrittenPlainly() {
        assertEquals(BOARD_TEXT, GameFiles.toText(BOARD));
        assertEquals(POSITION_TEXT, GameFiles.toText(POSITION));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                  | It is empty
            hello                | No board or position was found
            3x3;..*;...          | Line 1: The size is given as "3x3"
            3xtwo/1;..*;...      | Line 1: The height must be a whole number from 1 to 1000, not "two"
            1001x1/0             | Line 1: The width must be a whole number from 1 to 1000
            Title;3x2/6;***;***  | Line 2: The number of mines must be a whole number from 0 to 5
            3x2/2;..*;...        | Line 1: The number of mines is given as 2, but the board has 1
            3x2/1;..*            | Line 1: The height is given as 2, but the number of rows is 1
            3x2/1;..*;...;;...   | Line 5: This row is one too many
            3x2/1;..*;...;.x.    | Line 4: This row is one too many
            3x2/1;..*;....       | Line 3: The width is given as 3, but the number of cells in this row is 4
            3x2/1;.1*;.21        | Line 3: "2" in column 2 does not match
            3x2/1;x.*;...        | Line 2: "x" in column 1
            3x2/1;.xx;..*        | Line 2: "x" in column 2
            3x2/1;?9?;???        | Line 2: "9" in column 2
            3x2/1;S.*;..s        | Line 3: A second cell is marked S
            1x1/0;.;1x1/0;.      | There are 2 boards or positions
            """)
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertRefused(message, () -> GameFiles.parseText(lines.replace(";", "\n")));
        assertRefused(message, () -> GameFiles.parseText(lines.replace(";", "\r\n")));
    }

    @Test
    void anotherEncodingIsNamedWhereItMatters() throws FormatException {
        Charset gbk = GameFiles.DEFAULT_CHARSET;
        assertEquals(BOARD, Games.decode(("标题\n" + BOARD_TEXT).getBytes(gbk), "txt"));
        assertRefused("UTF-8", () -> Games.decode(BOARD_TEXT.replace('x', '×').getBytes(gbk), "txt"));
        assertRefused(
                "Line 1: This is not UTF-8",
                () -> Games.decode(BOARD_TEXT.replace('3', '３').getBytes(gbk), "txt"));
        assertRefused(
                "Line 2: This is not UTF-8",
                () -> Games.decode(BOARD_TEXT.replace('*', '＊').getBytes(gbk), "txt"));
        assertRefused("not UTF-8", () -> Games.decode(BOARD_TEXT.getBytes(StandardCharsets.UTF_16LE), "txt"));
        byte[] cutInsideACell = ("\uFEFF" + BOARD_TEXT).getBytes(StandardCharsets.UTF_16LE);
        assertRefused(
                "Line 3: This is not UTF-16LE",
                () -> Games.decode(Arrays.copyOf(cutInsideACell, cutInsideACell.length - 3), "txt"));
    }

    @ParameterizedTest
    @Timeout(10)
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkNamesTheEncodingOfAFileAndOfAPipeThatStaysOpen(String charset) throws IOException, FormatException {
        assertEquals(BOARD, Games.decode(("\uFEFF" + BOARD_TEXT).getBytes(charset), "txt"));
        try (PipedOutputStream writer = new PipedOutputStream()) {
            PipedInputStream pipe = new PipedInputStream(writer);
            writer.write(("\uFEFF" + POSITION_TEXT).getBytes(charset));
            GridReader reader = GridReader.of(pipe);
            assertEquals(Optional.of(POSITION), reader.next());
            writer.write(BOARD_TEXT.getBytes(charset));
            assertEquals(Optional.of(BOARD), reader.next());
        }
    }

    @Test
    void anEndlessLineOrTitleIsRefused() {
        assertRefused("No board or position", () -> GameFiles.parseText("title\n".repeat(2000) + BOARD_TEXT));
        assertRefused("limit of 10000 characters", () -> GameFiles.parseText("?".repeat(20_000)));
        assertRefused("at most 100000 lines", () -> GameFiles.parseText("?\n".repeat(200_000)));
        assertRefused("at most 8000000 characters", () -> GameFiles.parseText("?".repeat(9_000_000)));
    }

    @Test
    @Timeout(10)
    void aPositionIsReadAsSoonAsItsLastRowArrives() throws IOException, FormatException {
        try (PipedWriter writer = new PipedWriter()) {
            GridReader reader = new GridReader(new PipedReader(writer));
            for (String lineEnd : new String[] {"\n", "\r", "\r\n"}) {
                writer.write(POSITION_TEXT.replace("\n", lineEnd));
                assertEquals(Optional.of(POSITION), reader.next());
            }
        }
    }

    @Test
    void afterAFaultReadingGoesOnAtTheNextHeader() throws FormatException {
        GridReader reader =
                new GridReader(new StringReader("2x3/1\n?q\n??\n??\n2xq/1\n??\n2x3/1\n??\n" + POSITION_TEXT));
        assertRefused("Line 2", reader::next);
        assertRefused("Line 5", reader::next);
        assertRefused("Line 7", reader::next);
        assertEquals(Optional.of(POSITION), reader.next());
        assertTrue(reader.next().isEmpty());
    }
}
