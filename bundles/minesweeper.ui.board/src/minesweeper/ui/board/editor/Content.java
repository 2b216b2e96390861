package minesweeper.ui.board.editor;

import java.util.OptionalLong;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.LiveGame;
import minesweeper.engine.play.Replay;
import minesweeper.ui.board.settings.LevelChoice;
import minesweeper.ui.board.settings.NamedLevel;
import minesweeper.ui.board.settings.NamedLevels;
import minesweeper.ui.board.settings.Settings;

/** Something that a tab can be told to show. */
public interface Content {
    Activity start(BoardTab tab);

    static Content newGame(LevelChoice choice) {
        return tab -> dealt(tab, choice, OptionalLong.empty());
    }

    /** A new game whose mines follow from the seed and the first click. It is practice. */
    static Content seeded(LevelChoice choice, long seed) {
        return tab -> dealt(tab, choice, OptionalLong.of(seed));
    }

    /** A given board, to be played as practice, with a mark on the cell to start on unless that is NO_CELL. */
    static Content board(Minefield minefield, int startCell) {
        return board(minefield, startCell, LevelChoice.listed(NamedLevels.of(minefield.size())));
    }

    /** As {@link #board(Minefield, int)}, in a tab whose next game is of the given level. */
    static Content board(Minefield minefield, int startCell, LevelChoice choice) {
        return tab -> {
            Game game = new Game(minefield, Settings.rules(choice.current()), Input.CELL_SIZE);
            Play.Origin origin = new Play.Origin(choice, Dealing.GIVEN, OptionalLong.empty(), startCell);
            return new Play(tab, new LiveGame(game, 0, true, System::nanoTime), origin);
        };
    }

    /** A game that is under way, to be played on as practice. The tab takes it over. */
    static Content practice(Game game) {
        LevelChoice choice = LevelChoice.listed(NamedLevels.of(game.size()));
        Play.Origin origin = new Play.Origin(choice, Dealing.GIVEN, OptionalLong.empty(), Game.NO_CELL);
        return tab -> new Play(tab, new LiveGame(game, game.lastInputMs(), true, System::nanoTime), origin);
    }

    /** A game to watch. The name is its file's, or empty. */
    static Content replay(Replay replay, String name) {
        return tab -> {
            Watch watch = new Watch(tab, replay, name);
            watch.begin();
            return watch;
        };
    }

    private static Activity dealt(BoardTab tab, LevelChoice choice, OptionalLong seed) {
        NamedLevel level = choice.current();
        LiveGame live =
                new LiveGame(new Game(level.size(), Settings.rules(level)), 0, seed.isPresent(), System::nanoTime);
        return new Play(tab, live, new Play.Origin(choice, level.level().dealing(), seed, Game.NO_CELL));
    }
}
