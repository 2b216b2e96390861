package minesweeper.session.tabs;

import minesweeper.engine.Position;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.Meter;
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
     * @param running it plays by itself
     */
    record Watching(Replay replay, String name, Playback playback, Meter meter, boolean running) implements TabContent {
        /** Plays a finished game from its start, and shows a half-played one where it was left. Slow for a long game. */
        public static Watching of(Replay replay, String name) {
            Playback playback = new Playback(replay.recording());
            if (!playback.isFinishedGame()) {
                playback.seek(playback.endMs());
            }
            return new Watching(
                    replay, name, playback, new Meter(replay.recording().minefield()), playback.isFinishedGame());
        }
    }

    /** A position to edit and analyse. The name is its file's, or empty. */
    record Studying(Position position, String name) implements TabContent {}
}
