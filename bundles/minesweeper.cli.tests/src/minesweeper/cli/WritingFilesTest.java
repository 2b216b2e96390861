package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.stats.Measure;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingFilesTest {
    private Workspace files;

    @BeforeEach
    void makeFiles(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
    }

    @Test
    void aFileIsReplacedOnlyWithForce() throws IOException {
        files.run("import", files.replay).succeeded();
        Path other = files.replay("2.000");
        String before = Files.readString(other);
        files.run("convert", files.replay, other).failed(1, "--force");
        files.run("convert", other, other).failed(1, "--force");
        files.run("export", 1, other).failed(1, "--force");
        files.run("export", "--charset", "UTF-8", 1, other).failed(1, "--force");
        assertEquals(before, Files.readString(other));

        files.run("convert", "--force", other, other).succeeded();
        Run.assertHas("{timeMs: 2000}", files.run("stats", "--json", other).object());
        files.run("export", "--force", 1, other).succeeded();
        assertEquals(Files.readString(files.replay), Files.readString(other));
    }

    @Test
    void aGameIsWrittenForAnyoneByItsExtensionWithNoPathAndOnRequestNoName() throws IOException {
        files.run("import", files.replay).succeeded();
        for (var kind :
                Map.of("PNG", "\u0089PNG", "gif", "GIF89a", "html", "<!doctype").entrySet()) {
            Path named = files.folder.resolve("named." + kind.getKey());
            Path nameless = files.folder.resolve("nameless." + kind.getKey());
            files.run("convert", files.replay, named).succeeded();
            files.run("export", "--no-name", 1, nameless).succeeded();
            String contents = Files.readString(named, StandardCharsets.ISO_8859_1);
            assertTrue(contents.startsWith(kind.getValue()));
            assertFalse(contents.contains(files.folder.getFileName().toString()));
        }
        assertTrue(Files.readString(files.folder.resolve("named.html")).contains("张三"));
        assertFalse(Files.readString(files.folder.resolve("nameless.html")).contains("张三"));
    }

    @Test
    void aPageNamesWhatMadeItsGameEasier() throws Exception {
        files.played("1.500", Dealing.NO_GUESS.with(Guesses.LUCKY), "Ada", 1);
        Path page = files.folder.resolve("out.html");
        files.run("export", 1, page).succeeded();
        assertTrue(Files.readString(page).contains("3×1/1\u00a0· no guess\u00a0· Lucky Guesses"));
    }

    @Test
    void whatCannotBeShownOrKeptNamelessIsRefused() throws IOException {
        Path page = files.folder.resolve("out.html");
        files.run("convert", files.board, page).failed(1, "not a replay");
        files.run("convert", "--no-name", files.replay, files.folder.resolve("out.evf"))
                .failed(1, "--no-name");
        files.run("convert", files.replay, files.folder.resolve("out.jpg")).failed(1, ".png, .gif or .html");
        Files.writeString(
                files.replay,
                Files.readString(files.replay).replace("Width: 3", "Width: 101").replace("0*0", "0*" + "0".repeat(99)));
        files.run("convert", files.replay, page).failed(1, "100×100");
        assertFalse(Files.exists(page));
    }

    @Test
    void aTokenIsExportedOnlyOnRequest() throws IOException {
        Files.writeString(files.replay, "Token: SECRET\n" + Files.readString(files.replay));
        files.run("import", files.replay).succeeded();
        Path out = files.folder.resolve("out.rawvf");
        assertTrue(files.run("export", 1, out).succeeded().err().contains("--original"));
        assertFalse(Files.readString(out).contains("SECRET"));
        Run.assertHas(
                "{timeMs: 1500, result: won}", files.run("stats", "--json", out).object());

        assertEquals(
                "",
                files.run("export", "--force", "--original", 1, out).succeeded().err());
        assertArrayEquals(Files.readAllBytes(files.replay), Files.readAllBytes(out));
    }

    @Test
    void convertingKeepsTheIdOfAGame() throws Exception {
        Files.writeString(
                files.replay,
                "Program: Minesweeper Workbench\nGameId: 00000000000000ff\n" + Files.readString(files.replay));
        Path evf = files.folder.resolve("out.evf");
        files.run("convert", files.replay, evf).succeeded();
        assertEquals(
                Optional.of(new GameId(255)),
                ((GameFile.Played) GameFiles.read(evf, GameFiles.DEFAULT_CHARSET))
                        .replay()
                        .id());
    }

    @Test
    void theCsvKeepsItsReleasedColumnsInTheirPlaces() {
        String released =
                "\uFEFFid,date,width,height,mines,dealing,result,ranked,player,practice,imported,usedFlags,paused,"
                        + "timeMs,bbbv,bbbvSolved,bbbvPerSecond,efficiency,clicks,left,right,double,ce,correctness,throughput,"
                        + "estimatedSeconds,rqp,qg,stnb,zini,openings,islands,path,clicksPerSecond,flags,"
                        + "practiceReasons,guesses,grade";
        String header = files.run("history", "--csv").succeeded().out().strip();
        assertTrue((header + ",").startsWith(released + ","), header);
        List<String> columns = List.of(header.split(","));
        Stream.of(Measure.values()).forEach(measure -> assertEquals(1, Collections.frequency(columns, measure.key())));
    }
}
