package minesweeper.formats.boards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.stats.BoardStats;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Games;
import minesweeper.formats.files.GameFiles;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardCodeTest {
    private static final GameFile.Board SMALL = new GameFile.Board(Minefield.of(4, 2, 1, 6, 7), 4);

    @Test
    void theCodeIsTheCommunitysWithTheStartAfterIt() {
        assertEquals("b=42&m=8c&s=0,1", BoardCode.of(SMALL));
        assertEquals("b=1&m=g0000000000000000", BoardCode.of(new GameFile.Board(Minefield.of(9, 9, 0), Game.NO_CELL)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b=42&m=8c&s=0,1",
                " ?B=42&M=8C&S=0%2C1\r\n",
                "https://example.org/#/game/board-editor?b=42&m=8c&c=abc&s=0,1",
                "https://example.org/?m=8c&amp;s=0,1&amp;b=42",
                "Try this one:\n<https://example.org/?b=42&m=8c&s=0,1>. Good luck!",
                "试试这个：b=42&m=8c&s=0，1。"
            })
    void aCodeIsFoundInALinkAMessageOrAFile(String text) throws FormatException {
        assertEquals(SMALL, GameFiles.parseText(text));
        assertEquals(SMALL, Games.decode(text.getBytes(StandardCharsets.UTF_16), "txt"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b=42&m=8                | has 2 characters after m=, but this one has 1
            b=42&m=8z               | "z" cannot be character 2
            b=42&m=8d               | "d" cannot be character 2
            b=7&m=8c                | in the board code is not a board size
            b=20002000&m=0          | width
            b=42&m=8c&s=1,0         | s=1,0 in the board code is not a safe cell
            b=42&m=8c&s=4,0         | s=4,0 in the board code is not a safe cell
            b=42& m=8c              | in one piece
            b=42&m=8c and b=42&m=80 | 2
            b=42&m=8&beat=1.000     | has 2 characters after m=, but this one has 1
            b=51&m=v                | mines
            """)
    void aBadCodeIsRefusedWithItsCause(String text, String cause) {
        Games.assertRefused(cause, () -> GameFiles.parseText(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b=42&m=8c&s=0,1&beat=7.210",
                "Ada cleared 4×2/3 in 7.210 s.\nb=42&m=8c&s=0,1&beat=7.210\n1 reply",
                "[12:01] 小明：你能更快吗？b=42&m=8c&s=0，1&beat=7.210。加油",
                "> b=42&m=8\r\n> c&s=0,\r\n> 1&beat=7.2\r\n> 10\r\n20 minutes ago",
                "b\n=42&amp;m=8\u200bc&amp;s=0%2C1&amp;be\u00adat=7\\.210",
                "> b=42&m=8c&s=0,1&beat=9.000\nMine: `b=42&m=8c&s=0,1&beat=7.210`"
            })
    void aTimeToBeatSurvivesAChat(String text) throws FormatException {
        assertEquals(SMALL.toBeat(7210), GameFiles.parseText(text));
        assertEquals("b=42&m=8c&s=0,1&beat=7.210", BoardCode.of(BoardCode.read(text)));
    }

    @Test
    void aTimeThatWasCutShortIsNoTime() throws FormatException {
        assertEquals(SMALL, GameFiles.parseText("b=42&m=8c&s=0,1&beat=47.2"));
    }

    @Test
    void aLinkInTheTitleOfABoardIsOnlyATitle() throws FormatException {
        assertEquals(
                new GameFile.Board(Minefield.of(2, 1, 0), Game.NO_CELL),
                GameFiles.parseText("Like b=42&m=8c\n2x1/1\n*.\n"));
    }

    @Property(seed = "12", tries = 60)
    void everySizeReadsBack(
            @ForAll @IntRange(min = 1, max = 1000) int width, @ForAll @IntRange(min = 1, max = 1000) int height)
            throws FormatException {
        BoardSize size = new BoardSize(width, height, width * height / 5);
        GameFile.Board board = new GameFile.Board(RandomMines.safeStart(size, 0, width), 0);
        assertEquals(board, GameFiles.parseText(BoardCode.of(board)));
    }

    @Test
    void publishedCodesHaveTheirPublished3bv() throws Exception {
        Path table = Path.of(System.getProperty("minesweeper.shared", "."), "clicks", "published.tsv");
        assumeTrue(Files.exists(table), "The published boards are not at " + table);
        for (String line : Files.readAllLines(table).stream().skip(1).toList()) {
            String[] fields = line.split("\t");
            assertEquals(
                    Integer.parseInt(fields[1]),
                    BoardStats.of(BoardCode.read(fields[0]).minefield()).bbbv(),
                    line);
        }
    }
}
