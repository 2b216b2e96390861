package minesweeper.share;

import java.time.LocalDate;
import java.util.Optional;
import minesweeper.art.skins.ClassicArt;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;

/** Games by someone who knows the mines, and works through the cells in order. */
public final class PlayedGames {
    private PlayedGames() {}

    /** Plays some cells, each a time after the last. The clock starts a minute after the first input. */
    public static Game upTo(int cells, BoardSize size, long seed, int stepMs) {
        Minefield field = RandomMines.safeStart(size, 0, seed);
        Game game = new Game(field, Rules.TOURNAMENT.withTimeLimit(Rules.NO_LIMIT), Input.CELL_SIZE);
        game.apply(new Input(0, InputKind.MOVE, -500, Integer.MAX_VALUE));
        long time = 60_000;
        for (int cell = 0; cell < cells; cell++) {
            if (game.cover(cell) != Cover.OPEN) {
                game.apply(game.inputAt(time, field.isMine(cell) ? InputKind.KEY_MARK : InputKind.KEY_OPEN, cell));
                time += stepMs;
            }
        }
        return game;
    }

    public static Game won(BoardSize size, long seed, int stepMs) {
        return upTo(size.cells(), size, seed, stepMs);
    }

    /** Opens the first cell, and then the last mine. */
    public static Game lost(BoardSize size, long seed, int afterMs) {
        Game game = upTo(1, size, seed, 0);
        int mine = game.recording().minefield().mineCells()[size.mines() - 1];
        game.apply(game.inputAt(game.lastInputMs() + afterMs, InputKind.KEY_OPEN, mine));
        return game;
    }

    public static SharedGame shared(Game game, String name, boolean spoils) {
        return new SharedGame(
                game.recording(),
                Guesses.REAL,
                "Level",
                Optional.of(name),
                Optional.of(LocalDate.of(2026, 3, 4)),
                false,
                spoils ? Optional.of(LocalDate.of(2026, 3, 8)) : Optional.empty(),
                new ClassicArt(),
                false);
    }
}
