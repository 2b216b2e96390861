package minesweeper.ui.board.tab;

import java.util.Optional;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Replay;
import minesweeper.session.Challenge;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.board.BoardContent;

/** What goes on in a tab: a game is being played, or watched. */
public sealed interface Activity permits Play, Watch {
    /** Returns the game as the tab shows it. Read it on the UI thread, and never apply an input to it. */
    Game game();

    Level level();

    /** Returns the level of the tab's next game. */
    LevelChoice choice();

    /** Returns the whole game so far, or nothing while it has no mines. */
    Optional<Replay> replay();

    /** Returns what it takes to bring this back. */
    BoardContent content();

    /** Returns a cell that is known to be safe to start this board on, or {@link Game#NO_CELL}. */
    int safeStartCell();

    String title();

    TabState state();

    /** Returns the moment shown, on the inputs' scale. */
    long nowMs();

    /** Returns what the seconds counter stands for. */
    default long timeMs() {
        return game().timeMsAt(nowMs());
    }

    /** Returns the race that is being played, if one is. */
    default Optional<Challenge.Race> race() {
        return Optional.empty();
    }

    void togglePause();

    /** Stops time, since the player has turned away. */
    void suspend();

    /** Ends timers and jobs, before the tab is closed or shows something else. */
    void dispose();
}
