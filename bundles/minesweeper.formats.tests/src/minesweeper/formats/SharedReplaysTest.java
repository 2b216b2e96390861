package minesweeper.formats;

import static minesweeper.formats.files.GameFiles.DEFAULT_CHARSET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.BoardStats;
import minesweeper.engine.stats.GameStats;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real files of other programs, which belong to their players and so lie outside the project. */
class SharedReplaysTest {
    private static final Path REPLAYS = Path.of(System.getProperty("minesweeper.shared", "."), "replays");
    private static final Set<String> DESCRIPTIVE = Set.of("file", "variant", "agreed_by");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(REPLAYS), "The real replays are not at " + REPLAYS);
    }

    @TestFactory
    Stream<DynamicTest> everyFileHasItsExpectedValuesAlsoAfterConversion() throws IOException {
        List<String> table = Files.readAllLines(REPLAYS.resolve("expected.tsv"));
        String[] columns = table.get(0).split("\t");
        return table.stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    GameFile file = read(row[0]);
                    check(columns, row, file);
                    for (String extension :
                            file instanceof GameFile.Played ? List.of("rawvf", "evf") : List.of("mbf", "txt")) {
                        check(columns, row, Games.roundTrip(file, extension));
                    }
                }));
    }

    private static void check(String[] columns, String[] row, GameFile file) {
        Map<String, Object> values = values(file);
        for (int i = 0; i < columns.length; i++) {
            if (!row[i].isEmpty() && !DESCRIPTIVE.contains(columns[i])) {
                assertEquals(row[i], String.valueOf(values.get(columns[i])), row[0] + " " + columns[i]);
            }
        }
    }

    private static Map<String, Object> values(GameFile file) {
        Minefield mines = (file instanceof GameFile.Played played ? played.board() : (GameFile.Board) file).minefield();
        BoardStats board = BoardStats.of(mines);
        Map<String, Object> values = new HashMap<>();
        values.put("width", mines.size().width());
        values.put("height", mines.size().height());
        values.put("mines", mines.size().mines());
        values.put("bbbv", board.bbbv());
        values.put("openings", board.openings());
        values.put("islands", board.islands());
        if (file instanceof GameFile.Played played) {
            GameStats stats = Games.stats(played.replay());
            CRC32 name = new CRC32();
            name.update(played.replay().player().getBytes(StandardCharsets.UTF_8));
            values.put("result", stats.status().isWon() ? "won" : stats.status().isLost() ? "lost" : "unfinished");
            values.put("time_ms", stats.timeMs());
            values.put("bbbv_solved", stats.bbbvSolved());
            values.put("left", stats.clicks().left());
            values.put("right", stats.clicks().right());
            values.put("double", stats.clicks().chords());
            values.put("ce", stats.clicks().effective());
            values.put("player_crc32", "%08x".formatted(name.getValue()));
        }
        return values;
    }

    @ParameterizedTest
    @CsvSource({
        "avf-01.avf, 12, 793.83",
        "avf-02.avf, 64, 5565.16",
        "avf-03.avf, 129, 10079.19",
        "avf-13.avf, 96, 6082.35",
        "rmv-06.rmv, 5, 325.43",
        "evf-03.evf, 124, 8676.35",
        "evf-04.evf, 9, 577.62"
    })
    void ziniAndPathAreThoseOfOtherPrograms(String name, int zini, double path) throws FormatException {
        Replay replay = replay(name);
        assertEquals(zini, BoardStats.of(replay.recording().minefield()).zini());
        assertEquals(path, Games.stats(replay).path(), 0.005);
    }

    @ParameterizedTest
    @CsvSource({
        "avf-01.avf, 2018-04-17",
        "avf-12.avf, 2012-07-17",
        "rawvf-01.rawvf, 2021-10-16",
        "rawvf-03.rawvf, 2018-04-17"
    })
    void theDateIsTheOneOnThePlayersClock(String name, LocalDate day) throws FormatException {
        assertEquals(day, LocalDate.ofInstant(replay(name).date(), ZoneId.systemDefault()));
    }

    private static Replay replay(String name) throws FormatException {
        return ((GameFile.Played) read(name)).replay();
    }

    private static GameFile read(String name) throws FormatException {
        return GameFiles.read(REPLAYS.resolve("files").resolve(name), DEFAULT_CHARSET);
    }
}
