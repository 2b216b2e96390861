package minesweeper.formats.files;

import static minesweeper.formats.Games.assertRefused;
import static minesweeper.formats.files.GameFiles.DEFAULT_CHARSET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.formats.FileFormat;
import minesweeper.formats.Fixtures;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameFilesTest {
    private static final GameFile GAME = new GameFile.Played(Fixtures.replay());

    @TempDir
    Path folder;

    @Test
    void theExtensionChoosesTheFormatInAnyCase() throws FormatException {
        Path file = folder.resolve("好 game.EVF");
        GameFiles.write(GAME, file, DEFAULT_CHARSET);
        assertEquals(FileFormat.EVF, GameFiles.readAll(file, DEFAULT_CHARSET).format());
        assertTrue(GameFiles.isReplay(file));
        assertFalse(GameFiles.isReplay(Path.of("board.mbf")));
    }

    @Test
    void aReplayWrittenAsTextIsItsBoardWithTheStartingCell() {
        assertEquals("6x3/2\nS*....\n......\n....*.\n", GameFiles.toText(GAME));
    }

    @Test
    void aRefusalLeavesTheOldFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("old.mbf"), "old");
        GameFile wide = new GameFile.Board(Minefield.of(256, 1), Game.NO_CELL);
        GameFile position = new GameFile.Puzzle(Position.covered(BoardSize.BEGINNER));
        assertRefused("old.mbf: MBF holds boards of up to 255", () -> GameFiles.write(wide, file, DEFAULT_CHARSET));
        assertRefused("only be written as .txt", () -> GameFiles.write(position, file, DEFAULT_CHARSET));
        assertRefused("End the name in", () -> GameFiles.write(GAME, folder.resolve("new.avf"), DEFAULT_CHARSET));
        assertEquals("old", Files.readString(file));
        assertEquals(List.of(file), contents());
    }

    @Test
    void writingReplacesTheOldFileAndLeavesNoDraft() throws IOException, FormatException {
        Path file = Files.writeString(folder.resolve("board.txt"), "old");
        GameFiles.write(GAME, file, DEFAULT_CHARSET);
        assertEquals(GameFiles.toText(GAME), Files.readString(file));
        assertEquals(List.of(file), contents());
    }

    @Test
    void theSystemsFailuresArePutIntoWords() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.avf"));
        assertRefused("empty.avf: It is empty", () -> GameFiles.read(empty, DEFAULT_CHARSET));
        assertRefused(
                "gone.avf: There is no such file", () -> GameFiles.read(folder.resolve("gone.avf"), DEFAULT_CHARSET));
        assertRefused("is a folder", () -> GameFiles.read(folder, DEFAULT_CHARSET));
        assertRefused("does not exist", () -> GameFiles.write(GAME, folder.resolve("gone/a.evf"), DEFAULT_CHARSET));
    }

    @Test
    void aFilePastTheLimitIsRefused() throws IOException {
        Path huge = folder.resolve("huge.rawvf");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((Limits.MAX_MEGABYTES << 20) + 1);
        }
        assertRefused("limit of 64 MB", () -> GameFiles.read(huge, DEFAULT_CHARSET));
    }

    private List<Path> contents() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
