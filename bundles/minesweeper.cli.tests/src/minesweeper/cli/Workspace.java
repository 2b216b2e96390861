package minesweeper.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Replay;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;

/** A folder with a board, a position and a replay, and room for a data folder. */
final class Workspace {
    static final String POSITION = "5x1/2\n1????\n";

    /** Flags a safe cell by mistake, takes the flag off, and wins. */
    private static final String REPLAY = """
            Player: 张三
            PlayerCharset: UTF-8
            Timestamp: 2024-05-06T07:08:09Z
            Width: 3
            Height: 1
            Board:
            0*0
            0.000 lc (8 8)
            0.000 lr (8 8)
            0.100 rc (40 8)
            0.200 rr (40 8)
            0.300 rc (40 8)
            0.400 rr (40 8)
            SECONDS lc (40 8)
            SECONDS lr (40 8)
            """;

    final Path folder;
    final Path home;
    final Path board;
    final Path position;
    final Path replay;

    Workspace(Path folder) throws IOException {
        this.folder = folder;
        home = folder.resolve("home");
        board = Files.writeString(folder.resolve("board.txt"), "3x1/1\nS*.\n");
        position = Files.writeString(folder.resolve("position.txt"), POSITION);
        replay = replay("1.500");
    }

    Path replay(String seconds) throws IOException {
        return Files.writeString(folder.resolve(seconds + ".rawvf"), REPLAY.replace("SECONDS", seconds));
    }

    /** Stores a game as the window would. */
    void played(String seconds, Dealing dealing, String player, int day)
            throws IOException, FormatException, StoreException {
        Replay read = ((GameFile.Played) GameFiles.read(replay(seconds), GameFiles.DEFAULT_CHARSET)).replay();
        try (GameStore store = GameStore.open(home)) {
            store.add(new Replay(
                    read.recording(), dealing, player, Instant.parse("2025-01-0" + day + "T12:00:00Z"), false));
        }
    }

    Run run(Object... args) {
        return Run.of(home, args);
    }
}
