package minesweeper.formats;

import static minesweeper.formats.files.GameFiles.DEFAULT_CHARSET;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.stats.GameStats;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.function.Executable;

/** Short ways to make, write and read games in memory. */
public final class Games {
    public static final NameCharsets DEFAULT_NAMES = NameCharsets.preferred(DEFAULT_CHARSET);

    private Games() {}

    public static Replay replay(Minefield mines, Rules rules, Input... inputs) {
        return new Replay(new Recording(mines, rules, Input.CELL_SIZE, List.of(inputs)), Dealing.SAFE, "", null, false);
    }

    public static GameStats stats(Replay replay) {
        return GameStats.of(replay.recording().play());
    }

    public static GameFile decode(byte[] bytes, String extension) throws FormatException {
        return GameFiles.decode(bytes, Path.of("game." + extension), DEFAULT_NAMES)
                .entries()
                .get(0);
    }

    public static Replay read(byte[] bytes, String extension) throws FormatException {
        return ((GameFile.Played) decode(bytes, extension)).replay();
    }

    public static byte[] write(Replay replay, String extension) throws FormatException {
        return GameFiles.encode(new GameFile.Played(replay), extension, DEFAULT_NAMES.rawvf());
    }

    public static GameFile roundTrip(GameFile file, String extension) throws FormatException {
        return decode(GameFiles.encode(file, extension, DEFAULT_NAMES.rawvf()), extension);
    }

    public static Replay roundTrip(Replay replay, String extension) throws FormatException {
        return read(write(replay, extension), extension);
    }

    public static void assertRefused(String cause, Executable attempt) {
        String message = assertThrows(FormatException.class, attempt).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
