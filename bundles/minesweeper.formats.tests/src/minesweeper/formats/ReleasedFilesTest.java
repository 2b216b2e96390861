package minesweeper.formats;

import static minesweeper.engine.play.Input.atCell;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.stats.GameStats;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One game as version 1.0.0 wrote it. Never write these files anew. */
class ReleasedFilesTest {
    private static final Instant DATE = Instant.parse("2024-05-06T07:08:09Z");
    private static final Recording GAME = new Recording(
            Minefield.of(3, 2, 2),
            new Rules(true, true, true, false, Rules.NO_LIMIT),
            Input.CELL_SIZE,
            List.of(
                    atCell(0, InputKind.KEY_OPEN, 1, 0),
                    Input.of(500, InputKind.PAUSE),
                    atCell(700, InputKind.LEFT_DOWN, 0, 1),
                    atCell(750, InputKind.LEFT_UP, 0, 1)));

    @ParameterizedTest
    @CsvSource({"gb18030.rawvf, 王嘉宁", "utf-8.rawvf, 王嘉宁", "windows-1252.rawvf, Zoë"})
    void rawvfGivesTheSameGameAndNameUnderAnySetting(String file, String player) throws IOException, FormatException {
        GameFile expected = new GameFile.Played(new Replay(GAME, Dealing.SAFE, player, DATE, false));
        assertEquals(expected, read(file, Games.DEFAULT_NAMES));
        assertEquals(expected, read(file, NameCharsets.explicit(Charset.forName("Shift_JIS"))));
    }

    @Test
    void evfGivesTheSameFiguresAndName() throws IOException, FormatException {
        Replay replay = ((GameFile.Played) read("game.evf", Games.DEFAULT_NAMES)).replay();
        assertEquals("王嘉宁", replay.player());
        assertEquals(DATE, replay.date());
        assertEquals(GameStats.of(GAME.play()), Games.stats(replay));
    }

    private static GameFile read(String name, NameCharsets names) throws IOException, FormatException {
        try (InputStream in = ReleasedFilesTest.class.getResourceAsStream("released-1.0.0/" + name)) {
            return GameFiles.decode(in.readAllBytes(), Path.of(name), names)
                    .entries()
                    .get(0);
        }
    }
}
