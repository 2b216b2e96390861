package minesweeper.session.tabs;

import java.util.Optional;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.Meter;
import minesweeper.formats.GameFile;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;

/** What a tab holds. */
public sealed interface TabContent {
    /** A game to play, in a tab whose next game is of the chosen level. */
    record Playing(SessionState state, LevelChoice choice) implements TabContent {}

    /**
     * A game to watch.
     *
     * @param name its file's, or empty
     */
    record Watching(Replay replay, String name, Playback playback, Meter meter, Mode mode) implements TabContent {
        /** What a replay does when its tab opens. */
        public enum Mode {
            RUNNING,
            STOPPED,
            /** It shows nothing of the board, so that the player can still race it. */
            COVERED
        }

        /** Plays a finished game from its start, and shows a half-played one where it was left. Slow for a long game. */
        public static Watching of(Replay replay, String name) {
            Playback playback = new Playback(replay.recording());
            if (!playback.isFinishedGame()) {
                playback.seek(playback.endMs());
            }
            return new Watching(
                    replay,
                    name,
                    playback,
                    new Meter(replay.recording().minefield()),
                    playback.isFinishedGame() ? Mode.RUNNING : Mode.STOPPED);
        }

        /** Returns a finished game that waits to be watched or raced. Any other has nothing to keep from the player. */
        public Watching covered() {
            return mode == Mode.RUNNING && playback.startCell() != Game.NO_CELL
                    ? new Watching(replay, name, playback, meter, Mode.COVERED)
                    : this;
        }
    }

    /**
     * A position to edit and analyse.
     *
     * @param name its file's, or empty
     * @param picture what it was read from
     */
    record Studying(Position position, String name, GameFile.Puzzle.Count count, Optional<Screenshot> picture)
            implements TabContent {
        public Studying(Position position, String name) {
            this(position, name, GameFile.Puzzle.Count.GIVEN, Optional.empty());
        }
    }
}
