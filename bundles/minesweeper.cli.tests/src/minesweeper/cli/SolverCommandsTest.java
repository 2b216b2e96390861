package minesweeper.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import minesweeper.dealing.noguess.NoGuessDealer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.RandomMines;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import org.junit.jupiter.api.Test;

class SolverCommandsTest {
    private static Run run(String args) {
        return Run.of(Path.of("unused"), (Object[]) args.split(" "));
    }

    @Test
    void theFirstBoardIsTheOneThatTheWindowDeals() throws FormatException {
        int first = BoardSize.BEGINNER.cell(3, 4);
        assertEquals(
                new GameFile.Board(RandomMines.safeStart(BoardSize.BEGINNER, first, 7), Game.NO_CELL),
                GameFiles.parseText(
                        run("generate --level beginner --first 3,4 --seed 7").out()));
        Deal.Dealt noGuess = (Deal.Dealt) new NoGuessDealer().deal(BoardSize.BEGINNER, first, 7, () -> false);
        assertEquals(
                new GameFile.Board(noGuess.minefield(), Game.NO_CELL),
                GameFiles.parseText(run("generate --level beginner --first 3,4 --seed 7 --no-guess")
                        .out()));
    }

    @Test
    void boardsDifferButRepeatWithTheSeed() {
        String args = "generate --level beginner --count 3 --seed 1";
        String boards = run(args).succeeded().out();
        assertEquals(boards, run(args).out());
        assertEquals(3, Set.copyOf(List.of(boards.strip().split("\n\n"))).size());
        assertFalse(boards.contains("S"));
    }

    @Test
    void withoutAFirstCellAMineCanBeAnywhere() {
        assertEquals(
                Set.of("2x1/1", "", "*.", ".*"),
                Set.copyOf(run("generate --level 2x1/1 --count 30 --seed 1")
                        .out()
                        .lines()
                        .toList()));
    }

    @Test
    void aNoGuessBoardMarksTheStartThatWasChosenForIt() {
        assertEquals(
                "S", run("generate --level beginner --no-guess --seed 1").out().replaceAll("[^S]", ""));
    }

    @Test
    void anImpossibleRequestFails() {
        run("generate --level beginner --first 9,0").failed(1, "0,0 to 8,8");
        assertEquals(
                "",
                run("generate --level 9x9/78 --no-guess").failed(1, "9x9/78").out());
    }

    @Test
    void theSeedDecidesAutoplayWhateverTheThreads() {
        String args = "autoplay --level beginner --games 40 --start opening --seed 3 --json --threads ";
        JsonObject one = run(args + 1).object();
        Run.assertHas(
                "{games: 40, seed: 3, wins: " + one.get("wins") + "}",
                run(args + 3).object());
        assertEquals(one.get("wins").getAsInt() / 40.0, one.get("winRate").getAsDouble());
        assertTrue(one.get("wins").getAsInt() > 20);
    }
}
