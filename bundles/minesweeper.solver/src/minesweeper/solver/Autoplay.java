package minesweeper.solver;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Judge;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.guesses.Verdicts;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.strategy.Player;

/** Plays random boards by the {@link Strategy}, which is told only the numbers that it opens. */
public final class Autoplay {
    /** The games finished and how many of them were won. */
    public record Result(long games, long wins) {
        /** Returns the share of the games that were won, from 0 to 1. */
        public double winRate() {
            return games == 0 ? 0 : (double) wins / games;
        }

        /** Returns the standard error of {@link #winRate()}. */
        public double standardError() {
            return games == 0 ? 0 : Math.sqrt(winRate() * (1 - winRate()) / games);
        }
    }

    private final BoardSize size;
    private final Start start;
    private final Guesses guesses;
    private final long seed;
    private final LongConsumer progress;
    private final AtomicLong nextGame = new AtomicLong();
    private Result result = new Result(0, 0);

    private Autoplay(BoardSize size, Start start, Guesses guesses, long seed, LongConsumer progress) {
        this.size = size;
        this.start = start;
        this.guesses = guesses;
        this.seed = seed;
        this.progress = progress;
    }

    /**
     * Plays games. The seed decides the result, whatever the threads. A run that is cancelled or interrupted returns
     * the games finished so far.
     *
     * @param progress is told the number of games finished after each one, by one thread at a time
     * @param cancelled is polled by all the threads
     */
    public static Result run(
            BoardSize size,
            Start start,
            Guesses guesses,
            long games,
            long seed,
            int threads,
            LongConsumer progress,
            BooleanSupplier cancelled) {
        Autoplay autoplay = new Autoplay(size, start, guesses, seed, progress);
        BooleanSupplier stopped =
                () -> cancelled.getAsBoolean() || Thread.currentThread().isInterrupted();
        Callable<Object> worker = Executors.callable(() -> autoplay.work(games, stopped));
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Object> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
        return autoplay.result();
    }

    /** Returns the board of one game of a run. Runs with neighbouring seeds have no boards in common. */
    static Minefield board(BoardSize size, Start start, long seed, long game) {
        long gameSeed = gameSeed(seed, game);
        int first = Strategy.firstCell(size, start);
        return start == Start.SAFE
                ? RandomMines.safeStart(size, first, gameSeed)
                : RandomMines.openingStart(size, first, gameSeed);
    }

    private static long gameSeed(long seed, long game) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + game).nextLong();
    }

    /** Plays one game, and tells whether it was won. */
    private boolean wins(long game, Effort effort) {
        Minefield field = board(size, start, seed, game);
        byte[] shown = Position.covered(size).values();
        Knowledge knowledge = new Knowledge(Position.covered(size));
        Player player = new Player(knowledge, effort);
        int cell = Strategy.firstCell(size, start);
        for (int toOpen = size.cells() - size.mines(); ; cell = player.move()) {
            // The solver makes no needless guess, so only a mine can disagree with a ruling.
            if (field.isMine(cell) && guesses != Guesses.REAL) {
                long redrawSeed = new SplittableRandom(gameSeed(seed, game) + toOpen).nextLong();
                field = Verdicts.on(
                                new Judge.Attempt(guesses, new Position(size, shown), field, List.of(cell), redrawSeed),
                                effort)
                        .mines();
            }
            if (field.isMine(cell)) {
                return false;
            }
            shown[cell] = (byte) field.number(cell);
            knowledge.open(cell, field.number(cell));
            if (--toOpen == 0) {
                return true;
            }
        }
    }

    private void work(long games, BooleanSupplier stopped) {
        Effort effort = new Effort(stopped);
        try {
            while (!stopped.getAsBoolean()) {
                long game = nextGame.getAndIncrement();
                if (game >= games) {
                    return;
                }
                addGame(wins(game, effort));
            }
        } catch (CancellationException e) {
            // The game under way does not count.
        }
    }

    private synchronized void addGame(boolean won) {
        result = new Result(result.games() + 1, result.wins() + (won ? 1 : 0));
        progress.accept(result.games());
    }

    private synchronized Result result() {
        return result;
    }
}
