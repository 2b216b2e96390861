package minesweeper.solver.coach;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Position;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Hint;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.noguess.NoGuessDealer;

/** Deals games that have been played up to the point where one pattern is the simplest way on. */
public final class Practice {
    /** Small enough to take in at a glance, and as dense as Expert. */
    private static final BoardSize SIZE = new BoardSize(12, 10, 25);

    /** The opening alone makes a poor exercise in reading single numbers. */
    private static final int FEWEST_OPEN_CELLS = 25;

    private Practice() {}

    /**
     * Returns a game whose inputs, all at time 0, open the position and flag the mines found so far; none if
     * cancelled. Unless guessing is what is practised, the rest of the board needs no guess.
     */
    public static Optional<Recording> deal(Pattern pattern, Rules rules, long seed, BooleanSupplier cancelled) {
        SplittableRandom random = new SplittableRandom(seed);
        while (!cancelled.getAsBoolean()) {
            int first = random.nextInt(SIZE.cells());
            Deal deal = pattern == Pattern.GUESS
                    ? new Deal.Dealt(RandomMines.openingStart(SIZE, first, random.nextLong()))
                    : new NoGuessDealer().deal(SIZE, first, random.nextLong(), cancelled);
            if (deal instanceof Deal.Dealt dealt) {
                Game game = new Game(dealt.minefield(), rules, Input.CELL_SIZE);
                play(game, first, InputKind.KEY_OPEN);
                if (playUntil(pattern, game, cancelled)) {
                    return Optional.of(game.recording());
                }
            }
        }
        return Optional.empty();
    }

    private static boolean playUntil(Pattern pattern, Game game, BooleanSupplier cancelled) {
        while (!game.status().isOver()) {
            if (pattern != Pattern.ONE_NUMBER) {
                playSingleNumbers(game);
            }
            Position position = game.position();
            Optional<Hint> next = Odds.of(position, cancelled) instanceof Odds.Proven odds
                    ? Hints.find(position, odds, cancelled)
                    : Optional.empty();
            if (next.isEmpty() || game.status().isOver()) {
                return false;
            }
            Hint hint = next.get();
            if (hint.pattern() == pattern && game.safeCellsOpened() >= FEWEST_OPEN_CELLS) {
                return true;
            }
            play(game, hint.cell(), hint.kind() == Hint.Kind.MINE ? InputKind.KEY_MARK : InputKind.KEY_OPEN);
        }
        return false;
    }

    /** Flags around each number that needs all its cells, and chords on it, until that changes nothing. */
    private static void playSingleNumbers(Game game) {
        int[] around = new int[8];
        for (int inputs = 0; inputs < game.inputs().size(); ) {
            inputs = game.inputs().size();
            Position position = game.position();
            for (int cell = 0; cell < SIZE.cells(); cell++) {
                int[] covered = Arrays.stream(around, 0, SIZE.neighbours(cell, around))
                        .filter(other -> game.cover(other) != Cover.OPEN)
                        .toArray();
                int[] blank = Arrays.stream(covered)
                        .filter(other -> game.cover(other) == Cover.BLANK)
                        .toArray();
                if (position.value(cell) == covered.length) {
                    Arrays.stream(blank).forEach(mine -> play(game, mine, InputKind.KEY_MARK));
                } else if (blank.length > 0 && position.value(cell) == covered.length - blank.length) {
                    play(game, cell, InputKind.KEY_OPEN);
                }
            }
        }
    }

    private static void play(Game game, int cell, InputKind kind) {
        game.apply(Input.atCell(0, kind, SIZE.x(cell), SIZE.y(cell)));
    }
}
