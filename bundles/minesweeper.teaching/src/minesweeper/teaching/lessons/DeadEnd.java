package minesweeper.teaching.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.RandomMines;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;

/** A small game, played until no cell is certain to be safe. Its certain mines have flags. */
record DeadEnd(FlaggedPosition board, Minefield mines, Odds.Exact odds) {
    private static final BoardSize SIZE = new BoardSize(8, 6, 8);

    /** Risks this close to the lowest count as good, since nobody could tell them apart. */
    private static final double AS_GOOD = 0.06;

    /** Every other cell must be at least this much riskier. */
    private static final double CLEARLY_WORSE = 0.2;

    private static final int MOST_NUMBERS_TO_WEIGH = 6;
    private static final int FEWEST_COVERED = 6;

    /** Returns nothing if the game needs no guess until its last few cells. */
    static Optional<DeadEnd> reach(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int first = random.nextInt(SIZE.cells());
        Minefield mines = RandomMines.openingStart(SIZE, first, random.nextLong());
        FlaggedPosition board =
                new FlaggedPosition(new FlaggedPosition(Position.covered(SIZE)).opening(List.of(first), mines));
        Odds.Exact odds = board.odds();
        while (odds.safeCells().length > 0) {
            board = new FlaggedPosition(
                    board.opening(Arrays.stream(odds.safeCells()).boxed().toList(), mines));
            odds = board.odds();
        }
        board = new FlaggedPosition(
                board.setting(Arrays.stream(odds.mineCells()).boxed().toList(), Position.FLAGGED));
        boolean early = board.cells().filter(board::isBlank).count() >= FEWEST_COVERED;
        return early ? Optional.of(new DeadEnd(board, mines, odds)) : Optional.empty();
    }

    /**
     * Returns the exercise if the cells fall into good guesses, the solver's among them, and clearly worse ones.
     *
     * @param besideNumbers asks that the good ones all touch a number, so that the lesson does not seem to teach
     *     avoiding numbers
     */
    Optional<Exercise> clearChoice(boolean besideNumbers) {
        List<Integer> blanks = board.cells().filter(board::isBlank).boxed().toList();
        double least = blanks.stream().mapToDouble(odds::probability).min().orElseThrow();
        List<Integer> good = blanks.stream()
                .filter(cell -> odds.probability(cell) <= least + AS_GOOD)
                .toList();
        long worse = blanks.stream()
                .filter(cell -> odds.probability(cell) >= least + CLEARLY_WORSE)
                .count();
        boolean clear = worse > 0
                && good.size() + worse == blanks.size()
                && board.cells().filter(board::isLive).count() <= MOST_NUMBERS_TO_WEIGH
                && tosses().isEmpty()
                && (!besideNumbers
                        || good.stream().allMatch(cell -> board.around(cell).anyMatch(board.position()::isOpen)))
                && good.contains(Strategy.choose(board.position(), Start.SAFE, () -> false)
                        .orElseThrow());
        return clear
                ? Optional.of(new Exercise(Goal.GUESS, board.position(), mines, List.of(), good))
                : Optional.empty();
    }

    /**
     * Returns the exercise if there is just one coin toss, and every other covered cell touches neither of its cells.
     */
    Optional<Exercise> coinToss() {
        List<Integer> numbers = tosses();
        if (numbers.stream().map(board::blanks).distinct().count() != 1) {
            return Optional.empty();
        }
        List<Integer> pair = board.blanks(numbers.get(0));
        boolean apart = pair.stream().allMatch(cell -> pair.containsAll(board.blanks(cell)));
        return apart ? Optional.of(new Exercise(Goal.TOSS, board.position(), mines, numbers, pair)) : Optional.empty();
    }

    /** Returns the numbers that have one mine in two cells, which only mines could tell apart. */
    private List<Integer> tosses() {
        return board.cells()
                .filter(cell -> board.isLive(cell) && board.lacking(cell) == 1)
                .filter(number -> board.blanks(number).size() == 2 && areTwins(board.blanks(number)))
                .boxed()
                .toList();
    }

    private boolean areTwins(List<Integer> pair) {
        return board.cells()
                .filter(cell ->
                        !pair.contains(cell) && SIZE.isNear(cell, pair.get(0)) != SIZE.isNear(cell, pair.get(1)))
                .allMatch(odds::isMine);
    }
}
