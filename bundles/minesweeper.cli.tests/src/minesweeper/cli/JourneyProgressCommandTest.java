package minesweeper.cli;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.PracticeReason;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.teaching.journey.Journey;
import minesweeper.teaching.journey.JourneyProgress;
import minesweeper.teaching.journey.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Milestones are read from real stored games. */
class JourneyProgressCommandTest {
    private static final Instant LONG_AGO = Instant.parse("2025-01-01T12:00:00Z");

    @TempDir
    Path home;

    @Test
    void aNewPlayerIsAtLessonZero() {
        Run.assertHas(
                "{stages: [], stars: 0, nextStage: 'first-click'}",
                Run.of(home, "progress", "--json").object());
    }

    @Test
    void starsAndTheNextStageAreShown() throws StoreException {
        try (GameStore store = GameStore.open(home)) {
            store.addProgress(JourneyProgress.NONE.recordsOf(
                    Journey.named("flags/1").orElseThrow(), new Score(2, 4, 9000), LONG_AGO));
        }
        Run.assertHas(
                "{stages: ['flags/1'], stars: 2, nextStage: 'flags/2', lessons: []}",
                Run.of(home, "progress", "--json").object());
        Run.of(home, "progress").printed("Stars: 2 of 120");
    }

    @Test
    void onlyAWinWithoutHelpOnTheRightLevelReachesAMilestone() throws StoreException {
        win(BoardSize.EXPERT, 100, false, Set.of(PracticeReason.HINT));
        win(new BoardSize(5, 5, 2), 1, false, Set.of());
        assertStages("");
        win(BoardSize.BEGINNER, 61, true, Set.of());
        assertStages("'win-beginner'");
        win(BoardSize.BEGINNER, 59, true, Set.of());
        assertStages("'win-beginner', 'quick-beginner'");
        win(BoardSize.INTERMEDIATE, 181, false, Set.of());
        assertStages("'win-beginner', 'quick-beginner', 'no-flags', 'win-intermediate'");
        win(BoardSize.INTERMEDIATE, 170, true, Set.of());
        win(BoardSize.EXPERT, 900, true, Set.of());
        assertStages(
                "'win-beginner', 'quick-beginner', 'no-flags', 'win-intermediate', 'quick-intermediate', 'win-expert'");
    }

    @Test
    void aWinReachesOnlyTheMilestoneOfItsOwnShape() throws StoreException {
        win(BoardSize.parse("hex:beginner"), 5, false, Set.of());
        win(BoardSize.parse("torus:expert"), 5, false, Set.of());
        assertStages("'win-hex'");
        Run.of(home, "progress").printed("Stages done: 0 of 60");
        win(BoardSize.BEGINNER, 61, true, Set.of());
        assertStages("'win-beginner', 'win-hex'");
    }

    private void assertStages(String ids) {
        Run.assertHas(
                "{stages: [" + ids + "]}", Run.of(home, "progress", "--json").object());
    }

    /** The mines come after the first cell, so that it takes a click of its own. */
    private void win(BoardSize size, int seconds, boolean flags, Set<PracticeReason> help) throws StoreException {
        Minefield mines =
                Minefield.of(size, IntStream.rangeClosed(1, size.mines()).toArray());
        Game game = new Game(mines, Rules.TOURNAMENT, Input.CELL_SIZE);
        game.apply(game.inputAt(0, InputKind.KEY_OPEN, 0));
        if (flags) {
            game.apply(game.inputAt(0, InputKind.KEY_MARK, 1));
        }
        for (int cell = size.cells() - 1; cell > size.mines(); cell--) {
            game.apply(game.inputAt(1000L * seconds, InputKind.KEY_OPEN, cell));
        }
        try (GameStore store = GameStore.open(home)) {
            store.add(new Replay(game.recording(), Dealing.SAFE, "Ann", LONG_AGO, help));
        }
    }
}
