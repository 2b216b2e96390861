package minesweeper.formats;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Replay;
import minesweeper.engine.text.Texts;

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
     * @param seen what a player saw of them, if the file has that too
     * @param beatMs the time in which whoever sent the board cleared it
     */
    record Board(Minefield minefield, int startCell, Optional<Position> seen, OptionalLong beatMs) implements GameFile {
        public Board(Minefield minefield, int startCell, Optional<Position> seen) {
            this(minefield, startCell, seen, OptionalLong.empty());
        }

        public Board(Minefield minefield, int startCell) {
            this(minefield, startCell, Optional.empty());
        }

        public Board toBeat(long timeMs) {
            return new Board(minefield, startCell, seen, OptionalLong.of(timeMs));
        }
    }

    /** What a player sees, without the mines. */
    record Puzzle(Position position, Count count) implements GameFile {
        /** Where a position's number of mines comes from. */
        public enum Count {
            GIVEN,
            /** It is that of the standard level with this width and height. */
            USUAL,
            /** Nothing tells it, and the position says 0. */
            MISSING
        }

        public Puzzle(Position position) {
            this(position, Count.GIVEN);
        }

        /** Takes cells that came with no number of mines. */
        public static Puzzle withoutCount(Position cells) {
            BoardSize size = cells.size();
            for (BoardSize level : size.shape().levels()) {
                if (level.cells() == size.cells() && level.width() == Math.max(size.width(), size.height())) {
                    return new Puzzle(counted(cells, level.mines()), Count.USUAL);
                }
            }
            return new Puzzle(counted(cells, 0), Count.MISSING);
        }

        /**
         * Takes the position in a picture.
         *
         * @param cells with 0 mines if nothing tells their number
         * @param counter what the mine counter shows, which is the mines less the flags
         */
        public static Puzzle pictured(Position cells, OptionalInt counter) {
            int mines = cells.size().mines();
            long flags = IntStream.range(0, cells.size().cells())
                    .filter(cells::isFlagged)
                    .count();
            if (mines == 0) {
                return new Puzzle(cells, Count.MISSING);
            }
            return new Puzzle(
                    cells, counter.stream().anyMatch(left -> left + flags == mines) ? Count.GIVEN : Count.USUAL);
        }

        /** Returns the same cells with another number of mines, which {@link BoardSize} may refuse. */
        public Puzzle withMines(int mines) {
            return new Puzzle(counted(position, mines));
        }

        private static Position counted(Position cells, int mines) {
            return new Position(cells.size().withMines(mines), cells.values());
        }

        @Override
        public List<String> warnings() {
            return count == Count.USUAL
                    ? List.of(Texts.of(GameFile.class)
                            .get("usualCount", position.size().mines()))
                    : List.of();
        }
    }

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
