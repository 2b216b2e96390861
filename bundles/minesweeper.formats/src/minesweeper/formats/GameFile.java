package minesweeper.formats;

import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Replay;

/** What a file holds. */
public sealed interface GameFile {
    /** Returns what was amiss but did not stop the reading, in words for the player and without the file's name. */
    default List<String> warnings() {
        return List.of();
    }

    /**
     * Mines to play on.
     *
     * @param startCell the safe cell to start on, or {@link Game#NO_CELL}
     */
    record Board(Minefield minefield, int startCell) implements GameFile {}

    /** What a player sees, without the mines. */
    record Puzzle(Position position) implements GameFile {}

    /** A game, finished or not. */
    record Played(Replay replay, List<String> warnings) implements GameFile {
        public Played(Replay replay) {
            this(replay, List.of());
        }

        /** Returns the mines, with the cell that was opened first if it was safe. */
        public Board board() {
            return new Board(
                    replay.recording().minefield(), replay.recording().play().startCell());
        }
    }
}
