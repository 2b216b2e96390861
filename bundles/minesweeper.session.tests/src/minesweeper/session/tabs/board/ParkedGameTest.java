package minesweeper.session.tabs.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.Set;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Level;
import minesweeper.session.GameSession;
import minesweeper.session.SessionState;
import minesweeper.session.World;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import org.junit.jupiter.api.Test;

class ParkedGameTest {
    private static final LevelChoice CHOICE = LevelChoice.custom(new NamedLevel("", World.LEVEL.size(), 60, null));

    private final World world = new World();
    private final ParkedGame stray = new ParkedGame();
    private GameSession present = world.begun();

    private void show(SessionState next) {
        present.abandon();
        stray.replaced(new Playing(present.state(), CHOICE), new Playing(next, CHOICE));
        present = world.start(next);
    }

    private void newGame() {
        show(SessionState.dealt(World.LEVEL, World.RULES));
    }

    @Test
    void undoBringsTheGameBackPausedWithItsTimeAndStillRanked() {
        world.waitMs(1500);
        newGame();
        newGame();
        world.waitMs(9000);
        show(stray.undo(present).orElseThrow().state());
        assertTrue(present.isPaused());
        assertEquals(1500, present.timeMs());
        assertEquals(Set.of(), present.practiceReasons());
        newGame();
        assertTrue(stray.undo(present).isPresent());
    }

    @Test
    void onceTheNewGameIsBegunUndoIsItsOwn() {
        newGame();
        present.open(1);
        assertEquals(Optional.empty(), stray.undo(present));
        present.open(4);
        newGame();
        assertEquals(Optional.empty(), stray.undo(present));
    }

    @Test
    void aGameWhoseBoardWasRetriedDoesNotComeBack() {
        show(SessionState.repeated(World.MINES, Game.NO_CELL, World.RULES));
        assertEquals(Optional.empty(), stray.undo(present));
        newGame();
        assertEquals(Optional.empty(), stray.undo(present));
    }

    @Test
    void onlyAChangeOfLevelIsWorthAWord() {
        newGame();
        assertFalse(stray.isOfOtherLevelThan(present));
        show(SessionState.dealt(new Level(BoardSize.EXPERT, Dealing.SAFE), World.RULES));
        assertTrue(stray.isOfOtherLevelThan(present));
    }

    @Test
    void aGameThatWasTakenToAnotherTabDoesNotComeBackTwice() {
        newGame();
        assertTrue(stray.take().isPresent());
        assertEquals(Optional.empty(), stray.undo(present));
    }
}
