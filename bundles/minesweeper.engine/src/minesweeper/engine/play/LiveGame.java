package minesweeper.engine.play;

import java.util.function.LongSupplier;
import minesweeper.engine.Minefield;

/** A game that someone is playing now: it stamps inputs with the time, pauses, and knows whether it may be ranked. */
public final class LiveGame {
    private static final int SECOND_MS = 1000;

    private final LongSupplier nanoTime;
    private Game game;
    private PlayClock clock;
    private boolean practice;
    private boolean paused;

    /** Goes on with a game from the given time on its inputs' scale. The clock waits for the next input. */
    public LiveGame(Game game, long nowMs, boolean practice, LongSupplier nanoTime) {
        this.game = game;
        this.practice = practice;
        this.nanoTime = nanoTime;
        clock = new PlayClock(nanoTime, Math.max(nowMs, game.lastInputMs()));
    }

    /**
     * Brings back a saved game, paused if it was under way.
     *
     * @param crashed the program did not exit in order, so moves may be missing that showed the player a mine
     */
    public static LiveGame restore(Game game, long nowMs, boolean practice, boolean crashed, LongSupplier nanoTime) {
        boolean underWay = game.status() == Status.RUNNING;
        LiveGame live = new LiveGame(game, nowMs, practice || crashed && underWay, nanoTime);
        live.pause();
        return live;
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

    public void layMines(Minefield minefield) {
        game = game.withMines(minefield);
    }

    /** Lets go of any held button, making no move. */
    public void releaseButtons() {
        if (game.isButtonHeld()) {
            apply(now(InputKind.RELEASE_ALL, 0, 0));
        }
    }

    /** Ends the game if its time limit has run out. */
    public void checkTimeLimit() {
        if (clock.nowMs() >= game.deadlineMs()) {
            apply(now(InputKind.TICK, 0, 0));
        }
    }

    /** Stops the clock of a game that is under way. */
    public void pause() {
        releaseButtons();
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

    /** Takes back the last move that changed the board, even one that ended the game. What follows is practice. */
    public void undo() {
        game = game.undone();
        clock = new PlayClock(nanoTime, game.lastInputMs());
        practice = true;
        paused = false;
    }

    /** The player has had help. A game that is already over keeps its standing. */
    public void markPractice() {
        practice |= !game.status().isOver();
    }

    public boolean isPractice() {
        return practice;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Tells whether the game is under way and not paused. */
    public boolean isRunning() {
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

    /** Returns how long it is until the seconds counter changes, which is also when a time limit runs out. */
    public int msToNextSecond() {
        return SECOND_MS - (int) (timeMs() % SECOND_MS);
    }

    /** Returns the time that the limit leaves, which is vast if there is none. */
    public long msLeft() {
        return game.deadlineMs() - Math.max(0, clock.nowMs());
    }
}
