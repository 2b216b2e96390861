package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import minesweeper.engine.play.Dealing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts rely on these names. Add to the lists; never rename or remove. */
class ContractTest {
    private static final String PARTS = "clearing flagging wasted pauses jumps hunting";
    private static final String MEASURES =
            " width height mines shape result timeMs bbbv bbbvSolved openings islands left right"
                    + " double ce clicks clicksPerSecond flags player file format date dealing guesses practice zini path bbbvPerSecond estimatedSeconds efficiency"
                    + " correctness throughput rqp qg stnb usedFlags paused grade";

    @Test
    void theCommandsKeepTheirNames() {
        assertNames(
                "play history heroes scan analyze generate drill autoplay stats review compare clicks convert import export backup restore progress manual completion",
                Set.copyOf(CommandParser.COMMANDS));
    }

    @ParameterizedTest
    @CsvSource({
        "play, --daily --small --grade --level --dealing --guesses --seed --bbbv --board-only --cell --skin",
        "history, --level --json --csv --formula",
        "heroes, --grade --guesses --level --json",
        "scan, --json",
        "analyze, --json --charset --mines",
        "generate, --grade --daily --small --level --no-guess --first --count --seed --bbbv",
        "drill, --pattern --count --seed --json",
        "autoplay, --level --games --start --guesses --seed --threads --json",
        "stats, --json --charset --formula",
        "review, --json --charset",
        "compare, --json --level --charset",
        "clicks, --json --charset",
        "convert, --charset --force --no-name",
        "import, --json --charset",
        "export, --charset --force --no-name --original",
        "backup, --force",
        "restore, --preferences",
        "progress, --json"
    })
    void theFlagsKeepTheirNames(String command, String flags) {
        assertNames(
                flags + " -h --help",
                CommandParser.model(List.of(command))
                        .getSubcommands()
                        .get(command)
                        .getCommandSpec()
                        .optionsMap()
                        .keySet());
    }

    @Test
    void noFormulaCanTakeTheNameOfAKey(@TempDir Path folder) throws Exception {
        Workspace files = new Workspace(folder);
        files.played("2.000", Dealing.SAFE, "Ann", 1);
        for (String key : files.run("history", "--json").object().keySet()) {
            files.run("history", "--formula", key + "=1").failed(2, "\"" + key + "\" is taken");
        }
    }

    @Test
    void theJsonKeysKeepTheirNames(@TempDir Path folder) throws Exception {
        Workspace files = new Workspace(folder);
        files.played("2.000", Dealing.SAFE, "Ann", 1);
        assertKeys(MEASURES, files.run("stats", "--json", files.replay).object());
        assertKeys(MEASURES, files.run("stats", "--json", files.board).object());
        assertKeys(
                "id ranked imported practiceReasons" + MEASURES,
                files.run("history", "--json").object());
        assertKeys(
                "width height mines shape dealing rank timeMs player date id wonByFlags paused grade guesses imported",
                files.run("heroes", "--json").object());
        assertKeys(
                "games wins winRate standardError seconds seed",
                files.run("autoplay", "--json", "--level", "beginner", "--games", 1)
                        .object());
        assertKeys(
                "added alreadyThere skipped passedOver",
                files.run("import", "--json", files.replay).object());
        assertKeys(
                "file error", files.run("stats", "--json", "gone.avf").objects().get(0));

        JsonObject analysis = files.run("analyze", "--json", files.position).object();
        assertKeys("file safe mines best probabilities hint micros complete", analysis);
        assertKeys("cell kind because text pattern usesMineCount", analysis.getAsJsonObject("hint"));

        assertKeys(
                "file bbbv fewest complete clicks micros",
                files.run("clicks", "--json", files.board).object());

        JsonObject review = files.run("review", "--json", files.replay).object();
        assertKeys("file findings summary luck timeMs beatMs parts habits", review);
        assertKeys(PARTS, review.getAsJsonObject("parts"));
        assertKeys(
                "habit cost count text", review.getAsJsonArray("habits").get(0).getAsJsonObject());
        JsonObject comparison =
                files.run("compare", "--json", files.replay, files.replay).object();
        assertKeys("width height mines shape a b gap text", comparison);
        assertKeys("games timeMs bbbv beatMs parts", comparison.getAsJsonObject("b"));
        assertKeys("board " + PARTS, comparison.getAsJsonObject("gap"));
        assertKeys(
                "timeMs cell kind text cost chance",
                review.getAsJsonArray("findings").get(0).getAsJsonObject());
    }

    private static void assertKeys(String expected, JsonObject object) {
        assertNames(expected, object.keySet());
    }

    private static void assertNames(String expected, Set<String> actual) {
        assertEquals(new TreeSet<>(Arrays.asList(expected.strip().split(" "))), new TreeSet<>(actual));
    }
}
