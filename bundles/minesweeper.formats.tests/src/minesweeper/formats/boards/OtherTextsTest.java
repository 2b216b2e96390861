package minesweeper.formats.boards;

import static minesweeper.formats.Games.assertRefused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.formats.Fixtures;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Games;
import minesweeper.formats.OtherForms;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherTextsTest {
    static Stream<UnaryOperator<String>> habits() {
        return Stream.of(
                text -> text,
                String::strip,
                text -> "\uFEFF" + text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", "\u2028"),
                text -> "\n" + text.replace("\n", " \t\n\n  "),
                text -> text.replace("\n", ",,\n"),
                text -> text.contains("analysis") ? text : text.toUpperCase(Locale.ROOT),
                text -> text.contains("analysis") ? text : text.toLowerCase(Locale.ROOT),
                text -> "Stuck again, 我的棋盘\n\n" + text + "\nAny ideas?\n");
    }

    @ParameterizedTest
    @MethodSource("habits")
    void everyFormMeansWhatOurOwnTextDoes(UnaryOperator<String> habit) throws FormatException {
        Minefield mines = ((GameFile.Board) GameFiles.parseText(OtherForms.BOARD)).minefield();
        for (String text : OtherForms.BOARDS) {
            assertEquals(mines, ((GameFile.Board) readEveryWay(habit.apply(text))).minefield(), text);
        }
        for (String text : OtherForms.POSITIONS) {
            assertEquals(GameFiles.parseText(OtherForms.POSITION), readEveryWay(habit.apply(text)), text);
        }
    }

    /** Pasted, from a file, and from a pipe. */
    private static GameFile readEveryWay(String text) {
        return assertDoesNotThrow(
                () -> {
                    GameFile pasted = GameFiles.parseText(text);
                    assertEquals(pasted, Games.decode(text.getBytes(StandardCharsets.UTF_8), "mine"));
                    assertEquals(pasted, Games.decode(("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE), "dat"));
                    GridReader pipe = new GridReader(new StringReader(text));
                    assertEquals(Optional.of(pasted), pipe.next());
                    assertEquals(Optional.empty(), pipe.next());
                    return pasted;
                },
                text);
    }

    @Test
    void aGameIdKeepsItsStartAndAMetasweeperBoardWhatWasSeen() throws FormatException {
        assertEquals(8, ((GameFile.Board) GameFiles.parseText("4x3:0,2,u401")).startCell());
        assertEquals(
                ((GameFile.Puzzle) GameFiles.parseText(OtherForms.POSITION)).position(),
                ((GameFile.Board) GameFiles.parseText(OtherForms.BOTH)).seen().orElseThrow());
        assertEquals(
                GameFiles.parseText("2x1/0\nF0"), GameFiles.parseText("rows: 1\ncolumns: 2\nmines: 0\n[view]\n#0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"H", "x", "U", "#", "_", "-", "■", "?"})
    void aPositionWithoutACountSaysSoUnlessItHasAStandardSize(String cover) throws FormatException {
        GameFile.Puzzle small = (GameFile.Puzzle) readEveryWay("1F1.\n1121\n..??\n????".replace("?", cover));
        assertEquals(GameFile.Puzzle.Count.MISSING, small.count());
        assertEquals(GameFiles.parseText("4x4/3\n1F10\n1121\n00??\n????"), small.withMines(3));
        assertRefused("how many mines", () -> Games.roundTrip(small, "txt"));
        GameFile.Puzzle expert = (GameFile.Puzzle) readEveryWay(((cover + " ").repeat(30) + "\n").repeat(16));
        assertEquals(Position.covered(BoardSize.EXPERT), expert.position());
        assertTrue(expert.warnings().get(0).contains("taken to be 99"));
    }

    @Test
    void aRowThatLooksLikeAHeaderIsARow() throws FormatException {
        assertEquals("5x3/0\n1?2?1\n1?2?1\n?????\n", GameFiles.toText(readEveryWay("1x2x1\n1x2x1\nxxxxx")));
        assertEquals("2x3/0\n11\n1?\n??\n", GameFiles.toText(readEveryWay("1 1\n1 x\nx x")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ..x;...                                 | Line 1: "x" in column 3 could be a mine
            0.1?;001?                               | Line 1: "." in column 2 could be an empty cell or a covered
            .1F;.11                                 | Line 1: "." in column 1 could be an empty cell or a covered
            __1#;__1#                               | "_" and "#" could both be covered
            01*;02*;0**                             | Line 1: "1" in column 2 does not match the mines
            001?;001?;01?                           | Line 3: The number of cells in this row is 3
            001?;001?;0q1?                          | Line 3: "q" in column 2
            #####;#01?#;#01?#;#####                 | Line 1: The "#" along the edge could be a frame
            XXXXX;X01.X;X01.X;XXXXX                 | Line 1: The "X" along the edge could be a frame
            *****;*01-*;*01-*;*****                 | Line 1: The "*" along the edge could be a frame
            - - -;0 1 #;0 1 #;- - -                 | Line 1: The "-" along the edge could be a frame
            ? ? ? ?  Mines: 3;? 1 1 ?;? ? ? ?       | Line 1: This looks like a row with a note
            ####;#11#;#### (3 mines)                | Line 3: This looks like a row with a note
            01??;01??;look here: ????               | Line 3: This looks like a row with a note
            001;010                                 | only numbers
            01?;01?;and then;01?                    | Line 4: This row stands apart
            *..;...;...;;..*;...;...                | Line 5: This row stands apart
            7;01?;01?                               | Line 1: The number of mines must be a whole number from 0 to 5
            3x2/1;01H;01H;HHH                       | Line 4: This row is one too many
            2 3;*..;...;3 3;0 0                     | Line 4: No rows follow
            [[1,10],[1,10]                          | closing ]
            [[1,10],[1,13]]                         | 13 in column 2 is not a cell
            [[1,10],[1,-1]]                         | mix a board
            04 03 00 02 01 00 03                    | 2 mines has 16 hex digits, but this one has 14
            4x3:0,2,u40                             | ends in 3 hex digits
            4x3:1,0,u401                            | not a safe cell
            9x9n10#12345                            | only a random seed
            ?analysis=aeadaaacb2emc                 | do not fit its board
            ?analysis=aeadaaacb2emc0000000000000000 | do not fit its board
            rows: 1;[view];1U                       | no "columns:" line
            rows: 2;columns: 2;[view];1U            | Line 3: The height is given as 2
            rows: 1;columns: 2;[real];1*;[view];2U  | Line 5: The numbers under [view]
            """)
    void whatIsAmbiguousOrCutShortIsNamed(String lines, String message) {
        assertRefused(message, () -> GameFiles.parseText(lines.replace(";", "\n")));
    }

    @Test
    void aContestHoldsSeveralBoardsAndASetSeveralGames() throws FormatException {
        byte[] contest = "1 3\n*..\n2 2\n..\n.*\n0 0\n".getBytes(StandardCharsets.UTF_8);
        assertEquals(
                List.of(GameFiles.parseText("3x1/1\n*.."), GameFiles.parseText("2x2/1\n..\n.*")),
                GameFiles.readAll(contest, Path.of("in.txt"), Games.DEFAULT_NAMES)
                        .entries());
        assertEquals(
                List.of(Games.decode(Fixtures.evf(3, 0), "evf"), Games.decode(Fixtures.evf(4, 0), "evf")),
                GameFiles.readAll(OtherForms.gameSet(), Path.of("a.evfs"), Games.DEFAULT_NAMES)
                        .entries());
    }

    @Test
    void anArrayOnOneLineMayBeLongerThanOurOwnLines() {
        String row = "[" + "10,".repeat(99) + "10]";
        assertEquals(
                new GameFile.Puzzle(Position.covered(new BoardSize(100, 100, 5))),
                readEveryWay("5\n[" + (row + ",").repeat(99) + row + "]"));
    }

    @TestFactory
    Stream<DynamicTest> everySharedSampleIsTheSharedBoardOrPosition() throws IOException, FormatException {
        Path folder = Path.of(System.getProperty("minesweeper.shared", "."), "boards");
        assumeTrue(Files.isDirectory(folder), "The samples are not at " + folder);
        Minefield mines = ((GameFile.Board) read(folder.resolve("board.txt"))).minefield();
        Position position = ((GameFile.Puzzle) read(folder.resolve("position.txt"))).position();
        return Stream.of(folder.toFile().list())
                .filter(name -> !name.equals("README.md"))
                .sorted()
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    if (name.endsWith(".evfs")) {
                        assertEquals(
                                2,
                                GameFiles.readToOpen(folder.resolve(name), GameFiles.DEFAULT_CHARSET)
                                        .size());
                    } else if (read(folder.resolve(name)) instanceof GameFile.Board board) {
                        assertEquals(mines, board.minefield());
                        assertFalse(name.startsWith("position"));
                        assertEquals(Optional.of(position).filter(seen -> name.startsWith("both")), board.seen());
                    } else {
                        GameFile.Puzzle puzzle = (GameFile.Puzzle) read(folder.resolve(name));
                        boolean uncounted = Set.of("position-array.txt", "position-dots.txt")
                                .contains(name);
                        assertEquals(uncounted, puzzle.count() == GameFile.Puzzle.Count.MISSING);
                        assertEquals(position, (uncounted ? puzzle.withMines(5) : puzzle).position());
                    }
                }));
    }

    private static GameFile read(Path file) throws FormatException {
        return GameFiles.read(file, GameFiles.DEFAULT_CHARSET);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", " "})
    void anOuterRowWithAWordInACellIsNotTakenForATitleOrANote(String separator) {
        String rows = "?,2,1,0\n?,1,0,0\n1,1,0,0\n";
        for (String text : List.of("?,?,#DIV/0!,0\n" + rows, rows + "0,0,#DIV/0!,0")) {
            Games.assertRefused("\"#DIV/0!\" in column 3", () -> GameFiles.parseText(text.replace(",", separator)));
        }
    }
}
