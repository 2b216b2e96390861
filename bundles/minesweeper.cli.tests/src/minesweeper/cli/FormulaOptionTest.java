package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import minesweeper.engine.play.Dealing;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaOptionTest {
    private Workspace files;

    @BeforeEach
    void makeFiles(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
    }

    @Test
    void statsAddsEachFormulaAndLeavesOneThatTakesAGameEmptyForABoard() {
        List<JsonObject> objects = files.run(
                        "stats",
                        "--json",
                        "--formula",
                        "ratio=bbbv / zini",
                        "--formula=速度=seconds/2",
                        files.replay,
                        files.board)
                .succeeded()
                .objects();
        Run.assertHas("{ratio: 1, '速度': 0.75}", objects.get(0));
        Run.assertHas("{ratio: 1, '速度': null}", objects.get(1));
        assertTrue(files.run("stats", "--formula", "half=seconds/2", files.replay)
                .out()
                .matches("(?s).*\n  half +0\\.750\n"));
    }

    @Test
    void historyAddsEachFormulaInEveryFormAndKeepsItsNameText() throws Exception {
        files.played("2.000", Dealing.SAFE, "Ann", 1);
        String formula = "--formula=+a,b=max(seconds, 1) * 617.25";
        Run.assertHas(
                "{'+a,b': 1234.5, none: null}",
                files.run("history", "--json", formula, "--formula=none=1/0").object());
        files.run("history", formula).printed("+a,b  Player", "1234.500  Ann");
        files.run("history", "--csv", formula, "--formula=none=1/0")
                .printed(",practiceReasons,guesses,grade,shape,\"'+a,b\",none\r\n", ",1234.5,\r\n");
    }

    @ParameterizedTest
    @CsvSource({
        "bbbv/zini, is not NAME=EXPR",
        "=1, a name of",
        "x=, Type a formula",
        "x=speed, There is no figure called",
        "x=(1, brackets",
        "twice=2, is taken",
        "error=1, is taken"
    })
    void aBadFormulaIsWrongUsageAndNothingIsPrinted(String formula, String reason) {
        assertEquals(
                "",
                files.run("stats", "--json", "--formula=twice=1", "--formula", formula, files.replay)
                        .failed(2, reason)
                        .out());
        files.run("history", "--formula=twice=1", "--formula", formula).failed(2, reason);
    }

    @Test
    void aFormulaTakesTheFewestClicks(@TempDir Path folder) throws Exception {
        Workspace own = new Workspace(folder);
        own.played("2.000", Dealing.SAFE, "Ann", 1);
        String formula = "spare=clicks - Fewest";
        assertEquals(
                2,
                own.run("stats", "--json", "--formula", formula, own.replay)
                        .object()
                        .get("spare")
                        .getAsInt());
        assertEquals(
                2,
                own.run("history", "--json", "--formula", formula)
                        .object()
                        .get("spare")
                        .getAsInt());
        assertTrue(
                own.run("history", "--csv", "--formula", formula).out().strip().endsWith(",2"));
        assertEquals(
                4,
                own.run("stats", "--json", "--formula", "f=2*fewest", own.board)
                        .object()
                        .get("f")
                        .getAsInt());
    }
}
