package minesweeper.cli;

import static minesweeper.cli.Run.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.store.database.GameStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradesTest {
    private final Workspace files;

    GradesTest(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
    }

    private JsonObject statsOfGenerated(Object... args) throws IOException {
        Path board = Files.writeString(
                files.folder.resolve("dealt.txt"), files.run(args).succeeded().out());
        return files.run("stats", "--json", board).object();
    }

    @Test
    void statsMeasuresTheGradeThatGenerateWasAskedFor() throws IOException {
        for (String grade : List.of("easy", "medium", "hard")) {
            assertHas(
                    "{grade:" + grade + "}",
                    statsOfGenerated("generate", "--level", "intermediate", "--grade", grade, "--seed", 1));
        }
        assertHas("{grade:null}", statsOfGenerated("generate", "--level", "9x9/1"));
        assertEquals(
                files.run("generate", "--level", "expert", "--no-guess", "--seed", 1)
                        .out(),
                files.run("generate", "--level", "expert", "--grade", "any", "--seed", 1)
                        .succeeded()
                        .out());
    }

    @Test
    void theDailyBoardHasItsStartMarkedAndTakesNoOtherOption() throws IOException {
        assertHas("{width:20,grade:hard}", statsOfGenerated("generate", "--daily", "2027-01-01"));
        files.run("generate", "--daily", "2027-01-01", "--seed", 1).failed(2, "cannot go with --seed");
        assertHas("{width:8,grade:easy}", statsOfGenerated("generate", "--daily", "2027-01-01", "--small"));
        files.run("generate", "--level", "beginner", "--small").failed(2, "needs --daily");
        files.run("play", "--small").failed(2, "needs --daily");
        files.run("generate", "--daily", "2027-02-30").failed(2, "2027-02-30");
        files.run("generate", "--grade", "evil").failed(2, "Missing: --level LEVEL");
    }

    @Test
    void aGradeImpliesNoGuess() {
        List<List<String>> evil = List.of(List.of("dealing=no-guess;grade=evil"));
        assertEquals(evil, files.run("play", "--grade", "Evil").windows());
        assertEquals(
                evil,
                files.run("play", "--grade", "evil", "--dealing", "no-guess").windows());
        files.run("play", "--grade", "evil", "--dealing", "safe").failed(2, "--dealing safe");
        files.run("play", "--grade", "nasty").failed(2, "easy, medium, hard, evil, any");
    }

    @Test
    void heroesListsTheGradedBoardsOnlyWhenAsked() throws Exception {
        files.played("2.000", Dealing.NO_GUESS, "Any", 1);
        files.played("3.000", Dealing.graded(Grade.EVIL), "Evil", 2);
        files.played("4.000", Dealing.SAFE.with(Guesses.FAIR), "Fair", 3);
        files.played("5.000", Dealing.graded(Grade.EVIL).with(Guesses.FAIR), "Both", 4);

        assertHas(
                "{player:Any,grade:null,guesses:real}",
                files.run("heroes", "--json").object());
        assertHas(
                "{player:Evil,dealing:no-guess,grade:evil}",
                files.run("heroes", "--json", "--grade", "evil").object());
        assertHas(
                "{player:Fair,dealing:safe}",
                files.run("heroes", "--json", "--guesses", "fair").object());
        assertHas(
                "{player:Both}",
                files.run("heroes", "--json", "--grade", "evil", "--guesses", "fair")
                        .object());
        files.run("heroes", "--grade", "evil").printed("· Evil");
    }

    @Test
    void historyGivesTheMeasuredGradeAndNotTheOneAskedFor() throws Exception {
        Recording cleared = new Recording(
                Minefield.of(3, 3, 0),
                Rules.TOURNAMENT,
                Input.CELL_SIZE,
                List.of(Input.atCell(0, InputKind.KEY_OPEN, 2, 2)));
        files.played("2.000", Dealing.graded(Grade.EVIL), "Ann", 1);
        try (GameStore store = GameStore.open(files.home)) {
            store.add(new Replay(cleared, Dealing.SAFE, "Ann", Instant.parse("2026-01-01T00:00:00Z"), false));
        }
        List<JsonObject> games = files.run("history", "--json").objects();
        assertHas("{dealing:no-guess,grade:easy}", games.get(0));
        assertHas("{dealing:safe,grade:easy}", games.get(1));
        files.run("history", "--csv").printed(",grade", ",easy");
    }
}
