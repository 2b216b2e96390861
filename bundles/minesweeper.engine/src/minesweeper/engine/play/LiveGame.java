package minesweeper.engine.play;

import java.util.List;
import java.util.function.LongSupplier;
import minesweeper.engine.Minefield;

/** A game that someone is playing now: it stamps inputs with the time, and pauses. */
public final class LiveGame {

    private final PlayClock clock;
    private Game game;
    private boolean paused;

    /** Goes on with a game from the given time on its inputs' scale. The clock waits for the next input. */
    public LiveGame(Game game, long nowMs, LongSupplier nanoTime) {
        this.game = game;
        clock = new PlayClock(nanoTime, Math.max(nowMs, game.lastInputMs()));
    }

    public Game game() {
        return game;
    }

    /** Stamps an input with the present time, without playing it. */
    public Input now(InputKind kind, int x, int y) {
        return new Input(clock.nowMs(), kind, x, y);
    }

    /** Plays an input. In a pause nothing is played. */
    public Move apply(Input input) {
        // A pointer that only passes over a waiting board is not worth keeping.
        boolean idle = input.kind() == InputKind.MOVE && game.status() == Status.FRESH && !game.isButtonHeld();
        if (paused || idle) {
            return Move.NONE;
        }
        clock.run();
        return game.apply(input);
    }

    /** Hears of an input that will be played late. The clock does not wait for that. */
    public void expectInput() {
        if (!paused) {
            clock.run();
        }
    }

    /** Plays an input that was stamped earlier, even if a pause has begun since. */
    public Move applyLate(Input input) {
        Move move = game.apply(input);
        paused &= !game.status().isOver();
        return move;
    }

    /** Pauses behind inputs that are still to be played, and returns those that have to follow them. */
    public List<Input> pauseLate() {
        if (paused) {
            return List.of();
        }
        clock.stop();
        paused = true;
        return List.of(now(InputKind.RELEASE_ALL, 0, 0), now(InputKind.PAUSE, 0, 0));
    }

    /** Goes on with a game that has had the same inputs, and shows the same, on other mines. */
    public void redraw(Game redrawn) {
        game = redrawn;
    }

    public void layMines(Minefield minefield) {
        game = game.withMines(minefield);
    }

    /** Ends the game if its time limit has run out. */
    public void checkTimeLimit() {
        if (clock.nowMs() >= game.deadlineMs()) {
            apply(now(InputKind.TICK, 0, 0));
        }
    }

    /** Stops the clock of a game that is under way. */
    public void pause() {
        if (game.isButtonHeld()) {
            apply(now(InputKind.RELEASE_ALL, 0, 0));
        }
        if (isRunning()) {
            clock.stop();
            game.apply(now(InputKind.PAUSE, 0, 0));
            paused = !game.status().isOver();
        }
    }

    public void resume() {
        if (paused) {
            paused = false;
            clock.run();
        }
    }

    public boolean isPaused() {
        return paused;
    }

    /** Tells whether time is passing for a game that is under way. */
    public boolean isTicking() {
        return isRunning() && clock.isRunning();
    }

    private boolean isRunning() {
        return game.status() == Status.RUNNING && !paused;
    }

    /** Returns the present time on the inputs' scale. */
    public long nowMs() {
        return clock.nowMs();
    }

    /** Returns the playing time. */
    public long timeMs() {
        return game.timeMsAt(clock.nowMs());
    }

    /** Returns the time that the limit leaves, which is vast if there is none. */
    public long msLeft() {
        return game.deadlineMs() - Math.max(0, clock.nowMs());
    }
}
