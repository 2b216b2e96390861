package minesweeper.session.tabs.board;

import java.util.Objects;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Playback;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.stats.Meter;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabWriter;
import minesweeper.store.tabs.SavedTab;

/**
 * A game to watch.
 *
 * @param name the name of its file, or empty
 */
public record Watching(Replay replay, String name, Playback playback, Meter meter, Mode mode) implements BoardContent {
    static final String KIND = "replay";
    private static final String NAME = "replayName";
    private static final String PLAYER = "player";
    private static final String COVERED = "covered";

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

    /** Winds the replay to the moment that was shown, which is slow for a long game. */
    public static Watching read(TabReader in) {
        SavedTab saved = in.saved();
        Minefield mines = Objects.requireNonNull(saved.minefield());
        Recording recording = new Recording(mines, saved.rules(), saved.cellSize(), saved.inputs());
        Playback playback = new Playback(recording);
        playback.seek(saved.clockMs());
        GameFacts facts = GameFacts.read(in);
        Replay replay = new Replay(
                recording, facts.dealing(), in.text(PLAYER), facts.ended(), facts.practiceReasons(), facts.id());
        return new Watching(
                replay, in.text(NAME), playback, new Meter(mines), in.isSet(COVERED) ? Mode.COVERED : Mode.STOPPED);
    }

    /** Covers a finished game until the player chooses to watch or race it. One that cannot be raced stays as it is. */
    public Watching covered() {
        return mode == Mode.RUNNING && playback.startCell() != Game.NO_CELL
                ? new Watching(replay, name, playback, meter, Mode.COVERED)
                : this;
    }

    @Override
    public String kind() {
        return KIND;
    }

    /** Its game is still in the history or in its file. */
    @Override
    public boolean isWorthReopening() {
        return false;
    }

    @Override
    public SavedTab save(TabWriter out) {
        new GameFacts(replay.id(), replay.dealing(), replay.practiceReasons(), replay.date()).save(out);
        return out.put(NAME, name)
                .put(PLAYER, replay.player())
                .put(COVERED, mode == Mode.COVERED)
                .finish(replay.recording(), playback.nowMs());
    }
}
