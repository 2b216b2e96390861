package minesweeper.share.page;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.art.skins.ModernArt;
import minesweeper.art.skins.ModernPalette;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.share.SharedGame;
import minesweeper.share.TooLargeException;

/** Games by a player who knows the mines, flags, chords, and has a mouse that reports a thousand times a second. */
final class MouseGames {
    private static final int STEP_MS = 40;

    private final Minefield mines;
    private final Game game;
    private long nowMs = 5000;
    private Input at;

    private MouseGames(BoardSize size) {
        mines = RandomMines.openingStart(size, 0, 1);
        game = new Game(mines, Rules.CLASSIC, Input.CELL_SIZE);
        at = game.inputAt(nowMs, InputKind.MOVE, size.cells() - 1);
    }

    static Recording won(BoardSize size) {
        return new MouseGames(size).playUpTo(size.cells()).game.recording();
    }

    /** Half way through, the player flags a safe cell, waits, and opens a mine. */
    static Recording lost(BoardSize size) {
        MouseGames player = new MouseGames(size).playUpTo(size.cells() / 2);
        player.click(player.lastCovered(false), InputKind.RIGHT_DOWN, InputKind.RIGHT_UP);
        player.nowMs += 3000;
        player.click(player.lastCovered(true), InputKind.LEFT_DOWN, InputKind.LEFT_UP);
        return player.game.recording();
    }

    static SharedGame shared(Recording recording, String name) {
        return shared(recording, name, Optional.empty());
    }

    static SharedGame shared(Recording recording, String name, Optional<LocalDate> dailyOf) {
        return new SharedGame(
                recording,
                Guesses.REAL,
                "Expert",
                Optional.of(name),
                Optional.of(LocalDate.of(2026, 3, 8)),
                false,
                dailyOf,
                new ModernArt(ModernPalette.of(false)),
                false);
    }

    static String page(Recording recording, String name) throws TooLargeException {
        return GamePage.of(shared(recording, name), () -> false).html();
    }

    private int lastCovered(boolean mine) {
        return IntStream.range(0, mines.size().cells())
                .filter(cell -> mines.isMine(cell) == mine && game.cover(cell) == Cover.BLANK)
                .max()
                .orElseThrow();
    }

    private MouseGames playUpTo(int end) {
        for (int cell = 0; cell < end; cell++) {
            if (mines.isMine(cell)) {
                click(cell, InputKind.RIGHT_DOWN, InputKind.RIGHT_UP);
            } else if (game.cover(cell) != Cover.OPEN) {
                click(cell, InputKind.LEFT_DOWN, InputKind.LEFT_UP);
            } else if (cell % 7 == 0) {
                click(cell, InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP);
            }
        }
        return this;
    }

    /** The button goes down on the way, so that cells are pushed in and come up again. */
    private void click(int cell, InputKind down, InputKind up) {
        Input to = game.inputAt(0, InputKind.MOVE, cell);
        int steps = 3 * STEP_MS;
        int pressStep = down == InputKind.RIGHT_DOWN ? steps : STEP_MS;
        for (int step = 1; step <= steps; step++) {
            game.apply(new Input(
                    nowMs++,
                    step == pressStep ? down : InputKind.MOVE,
                    at.x() + (to.x() - at.x()) * step / steps,
                    at.y() + (to.y() - at.y()) * step / steps));
        }
        nowMs += STEP_MS;
        at = game.inputAt(nowMs, up, cell);
        game.apply(at);
    }
}
