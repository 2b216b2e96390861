package minesweeper.cli;

import static minesweeper.cli.Run.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    private Workspace files;

    @BeforeEach
    void makeFiles(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
    }

    @Test
    void statsMeasuresAReplay() {
        assertHas(
                "{format: rawvf, width: 3, height: 1, mines: 1, result: won, timeMs: 1500, bbbv: 2, bbbvSolved: 2, openings: 0,"
                        + " islands: 2, left: 2, right: 2, double: 0, ce: 2, player: 张三, date: '2024-05-06T07:08:09Z', stnb: null}",
                files.run("stats", "--json", files.replay).object());
        files.run("stats", files.replay).printed("张三", "1.500 s", "Efficiency   50%");
    }

    @Test
    void aBoardHasNoGamesMeasures() {
        assertHas(
                "{format: txt, bbbv: 2, result: null, timeMs: null, left: null, player: null}",
                files.run("stats", "--json", files.board).object());
    }

    @Test
    void aBadFileIsReportedInItsPlaceAndTheRestGoOn() {
        List<JsonObject> lines = files.run("stats", "--json", "gone.avf", files.position, files.board)
                .failed(1, "gone.avf")
                .objects();
        assertHas("{file: gone.avf, error: 'gone.avf: There is no such file.'}", lines.get(0));
        assertTrue(lines.get(1).get("error").getAsString().contains("position"));
        assertHas("{bbbv: 2}", lines.get(2));
    }

    @Test
    void aRawvfNameIsUtf8WithoutTheOption() throws IOException {
        Run run = files.run("stats", "--json", replayOfZoe(StandardCharsets.UTF_8));
        assertHas("{player: Zoë}", run.object());
        assertEquals("", run.err());
    }

    @Test
    void theCharsetDecodesOldNamesAndConvertingMakesThemUtf8() throws IOException {
        Path old = replayOfZoe(StandardCharsets.ISO_8859_1);
        Path mended = files.folder.resolve("mended.rawvf");
        Run run = files.run("stats", "--json", "--charset", "latin1", old);
        assertHas("{player: Zoë, result: unfinished}", run.object());
        assertEquals("", run.err());
        files.run("convert", "--charset", "latin1", old, mended).succeeded();
        assertTrue(Files.readString(mended).contains("Player: Zoë\n"));
    }

    @Test
    void aNameThatDoesNotDecodeIsAWarningAndNoFailure() throws IOException {
        Path old = replayOfZoe(StandardCharsets.ISO_8859_1);
        for (Run run : List.of(
                files.run("stats", "--json", old),
                files.run("review", old),
                files.run("analyze", old),
                files.run("convert", old, files.folder.resolve("new.evf")),
                files.run("play", old))) {
            String message = run.succeeded().err();
            assertTrue(message.startsWith(old + ": ") && message.contains("--charset"), message);
            assertFalse(run.out().contains("--charset"));
        }
    }

    private Path replayOfZoe(Charset charset) throws IOException {
        return Files.writeString(
                files.folder.resolve("zoe.rawvf"), "Player: Zoë\nWidth: 2\nHeight: 1\nBoard:\n0*\n", charset);
    }

    @Test
    void aNameCannotControlTheTerminal() throws IOException {
        Path file = Files.writeString(
                files.folder.resolve("a.rawvf"), "Player: a\033[2Jb\nWidth: 1\nHeight: 1\nBoard:\n0\n");
        assertFalse(files.run("stats", file).printed("[2Jb").out().contains("\033"));
    }

    @Test
    void convertingKeepsTheGame() throws IOException {
        Path evf = files.folder.resolve("game.evf");
        Path text = files.folder.resolve("game.txt");
        files.run("convert", files.replay, evf).succeeded();
        files.run("convert", evf, text).succeeded();
        assertHas(
                "{format: evf, result: won, timeMs: 1500, right: 2, player: 张三}",
                files.run("stats", "--json", evf).object());
        assertEquals(Files.readString(files.board), Files.readString(text));
        files.run("convert", files.replay, files.folder.resolve("game.avf")).failed(1, "End the name in");
    }

    @Test
    void analyzeGivesCertainCellsOddsAndAHint() {
        JsonObject analysis = files.run("analyze", "--json", files.position).object();
        assertHas("{safe: [], mines: [[1,0]], complete: true}", analysis);
        assertHas("{cell: [1,0], kind: mine, because: [[0,0]]}", analysis.getAsJsonObject("hint"));
        var row = analysis.getAsJsonArray("probabilities").get(0).getAsJsonArray();
        assertTrue(row.get(0).isJsonNull());
        assertEquals(1.0 / 3, row.get(4).getAsDouble(), 1e-12);
        files.run("analyze", files.position).printed("0 |   1   * 33% 33% 33%");
    }

    @Test
    void analyzeAnswersEachPositionOnStandardInput() {
        String input = "3x1/1\n1??\n" + "2x1/1\n3?\n" + "2x1/1\n?%\n" + Workspace.POSITION;
        List<JsonObject> lines = Run.withInput(input, files.home, "analyze", "--json", "-")
                .failed(1, "impossible")
                .objects();
        assertEquals(4, lines.size());
        assertHas("{file: '-', safe: [[2,0]], best: [2,0]}", lines.get(0));
        assertTrue(lines.get(1).get("error").getAsString().contains("0,0"));
        assertTrue(lines.get(2).get("error").getAsString().contains("Line 6"));
        assertHas("{mines: [[1,0]]}", lines.get(3));
    }

    @Test
    void analyzeRefusesToPeekAtABoard() {
        files.run("analyze", files.board).failed(1, "not a position");
    }

    @Test
    void reviewFindsTheWrongFlag() {
        JsonObject review = files.run("review", "--json", files.replay).object();
        JsonObject wrongFlag = review.getAsJsonArray("findings").asList().stream()
                .map(finding -> finding.getAsJsonObject())
                .filter(finding -> finding.get("kind").getAsString().equals("wrong-flag"))
                .findFirst()
                .orElseThrow();
        assertHas("{timeMs: 100, cell: [2,0]}", wrongFlag);
        files.run("review", files.replay).printed("0.100 s");
        files.run("review", files.board).failed(1, "not a replay");
    }
}
