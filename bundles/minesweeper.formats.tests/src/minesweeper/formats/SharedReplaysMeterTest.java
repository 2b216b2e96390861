package minesweeper.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Meter;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Follows real games, which lie outside the project, as a live counter does. */
class SharedReplaysMeterTest {
    private static final Path FILES = Path.of(System.getProperty("minesweeper.shared", "."), "replays", "files");

    @TestFactory
    Stream<DynamicTest> aMeterReadAfterEveryInputEndsAtTheMeasuresOfTheWholeGame() throws IOException {
        assumeTrue(Files.isDirectory(FILES), "The real replays are not at " + FILES);
        try (Stream<Path> files = Files.list(FILES)) {
            return files.filter(file -> !file.toString().endsWith(".mbf")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> follow(file)));
        }
    }

    private static void follow(Path file) throws FormatException {
        Recording recording = ((GameFile.Played) GameFiles.read(file, GameFiles.DEFAULT_CHARSET))
                .replay()
                .recording();
        Meter meter = new Meter(recording.minefield());
        Game game = recording.play(0);
        for (Input input : recording.inputs()) {
            game.apply(input);
            meter.read(game);
        }
        assertEquals(GameStats.of(recording.play()), meter.read(game));
    }
}
