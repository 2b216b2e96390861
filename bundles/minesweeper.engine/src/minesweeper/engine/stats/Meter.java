package minesweeper.engine.stats;

import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Measures games on one minefield while they are played. Making one takes as long as the board is large; a reading
 * costs only the inputs and opened cells since the last. For one thread at a time.
 */
public final class Meter {
    private final Minefield field;
    private final Regions regions;
    private final BoardStats board;
    private @Nullable Count count;

    public Meter(Minefield field) {
        this.field = field;
        regions = new Regions(field);
        board = regions.stats();
    }

    /** Measures a game up to its last input. */
    public GameStats read(Game game) {
        return read(game, game.lastInputMs());
    }

    /**
     * Measures a game with its clock as of a moment on the inputs' scale.
     *
     * @throws IllegalArgumentException if the game does not have this meter's mines
     */
    public GameStats read(Game game, long nowMs) {
        Count now = countOf(game);
        now.catchUp();
        return new GameStats(
                game.size(),
                game.status(),
                game.timeMsAt(nowMs),
                board,
                now.solved,
                game.clicks(),
                game.flags(),
                now.pixels * Input.CELL_SIZE / game.cellSize(),
                game.usedFlags(),
                game.wasPaused());
    }

    /** A game only goes forward: undoing and winding back make another, which is counted from its start. */
    private Count countOf(Game game) {
        Count known = count;
        if (known != null && known.game == game) {
            return known;
        }
        if (!field.equals(game.minefield())) {
            throw new IllegalArgumentException("The game has other mines than the meter");
        }
        Count fresh = new Count(game, regions);
        count = fresh;
        return fresh;
    }

    /** The solved 3BV and the pointer's path in one game, as far as it has been read. */
    private static final class Count {
        private final Game game;
        private final Regions regions;
        private final int[] coveredZeros;
        private int changesRead;
        private int inputsRead;
        private int solved;
        private double pixels;
        private int x;
        private int y;

        Count(Game game, Regions regions) {
            this.game = game;
            this.regions = regions;
            coveredZeros = regions.zerosByOpening();
        }

        void catchUp() {
            game.forEachOpened(changesRead, this::open);
            changesRead = game.changes();
            if (game.startIndex() >= 0) {
                followPointer(game.inputs());
            }
        }

        private void open(int cell) {
            int opening = regions.openingOf(cell);
            if (opening == Regions.NONE ? regions.isLoneNumber(cell) : --coveredZeros[opening] == 0) {
                solved++;
            }
        }

        private void followPointer(List<Input> inputs) {
            if (inputsRead == 0) {
                Input start = inputs.get(game.startIndex());
                x = start.x();
                y = start.y();
                inputsRead = game.startIndex() + 1;
            }
            for (int end = inputs.size(); inputsRead < end; inputsRead++) {
                Input input = inputs.get(inputsRead);
                if (input.kind().hasPosition() && game.isOnBoard(input)) {
                    double dx = input.x() - x;
                    double dy = input.y() - y;
                    pixels += Math.sqrt(dx * dx + dy * dy);
                    x = input.x();
                    y = input.y();
                }
            }
        }
    }
}
