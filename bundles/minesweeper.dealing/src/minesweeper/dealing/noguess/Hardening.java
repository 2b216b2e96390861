package minesweeper.dealing.noguess;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Grade;

/**
 * Makes a no-guess layout harder by moving one mine at a time, and takes back each move that makes it easier, too hard
 * or a matter of luck.
 *
 * <p>A large or sparse board is changed only around the first click, where the player has the fewest numbers to choose
 * from, and only that part is played after a move. Once it is cleared the rest nearly always follows as before, but the
 * caller has to check.
 */
final class Hardening {
    private static final int LARGE = 1000;
    private static final double SPARSE = 0.12;

    /** How far from the first click such a board is changed, and how far it is played. */
    private static final int MOVING_REACH = 5;

    private static final int PLAYING_REACH = 11;

    /** The density to which the changed part of a sparse board is raised, with mines from the rest. */
    private static final double HARD_DENSITY = 0.2;

    /** After this many moves a fresh board has the better chance. */
    private static final int MOST_MOVES = 20_000;

    /** A part may be stuck for want of the numbers outside it, which no move inside it mends. */
    private static final int MOST_MOVES_WHILE_STUCK = 200;

    private final Layout whole;
    private final BoardSize size;
    private final int firstCell;
    private final SplittableRandom random;
    private final BooleanSupplier cancelled;
    private final boolean local;
    private final Area moving;
    private final int[] movable;

    Hardening(Layout whole, int firstCell, SplittableRandom random, BooleanSupplier cancelled) {
        this.whole = whole;
        this.firstCell = firstCell;
        this.random = random;
        this.cancelled = cancelled;
        size = whole.size();
        local = size.cells() > LARGE || size.mines() < SPARSE * size.cells();
        moving = patch(MOVING_REACH);
        movable = moving.cells().filter(cell -> !size.isNear(cell, firstCell)).toArray();
    }

    private Area patch(int reach) {
        return Area.around(size, firstCell, local ? reach : BoardSize.MAX_SIDE);
    }

    /** Tells whether the part that was played has the grade. */
    boolean reach(Grade grade) {
        if (local) {
            gatherMines();
        }
        int mines = movableMines();
        return mines > 0 && mines < movable.length && climb(grade);
    }

    private int movableMines() {
        return (int) IntStream.of(movable).filter(this::isMine).count();
    }

    private void gatherMines() {
        int[] far = IntStream.range(0, size.cells())
                .filter(cell -> isMine(cell) && !moving.contains(cell))
                .toArray();
        int lacking = (int) (HARD_DENSITY * movable.length) - movableMines();
        for (int left = far.length; left > 0 && lacking > 0; lacking--) {
            int pick = random.nextInt(left);
            whole.flip(whole.spot(far[pick]));
            whole.flip(whole.spot(anyMovable(false)));
            far[pick] = far[--left];
        }
    }

    private boolean climb(Grade grade) {
        Area playing = patch(PLAYING_REACH);
        Minefield field = Minefield.of(
                playing.alone(),
                playing.cells().filter(this::isMine).map(playing::own).toArray());
        Layout part = new Layout(field.size());
        part.load(field);
        IntUnaryOperator spotOf = cell -> part.spot(playing.own(cell));
        int[] toClear = patch(MOVING_REACH + 1).cells().map(spotOf).toArray();
        Clearing clearing = new Clearing(part);
        Rounds rounds = new Rounds(
                part, clearing, cancelled, () -> local && IntStream.of(toClear).noneMatch(clearing::isUndecided));
        IntConsumer flip = cell -> {
            whole.flip(whole.spot(cell));
            part.flip(spotOf.applyAsInt(cell));
        };
        int firstSpot = spotOf.applyAsInt(firstCell);
        int reached = rounds.difficulty(firstSpot, Rounds.hardest(grade));
        for (int move = 0; reached < Rounds.easiest(grade); move++) {
            if (move == mostMoves(reached) || cancelled.getAsBoolean()) {
                return false;
            }
            int from = anyMovable(true);
            int to = anyMovable(false);
            flip.accept(from);
            flip.accept(to);
            int difficulty = rounds.difficulty(firstSpot, Rounds.hardest(grade));
            if (difficulty < reached) {
                flip.accept(from);
                flip.accept(to);
            } else {
                reached = difficulty;
            }
        }
        return true;
    }

    /** Squares keep the longer search, on which the boards of their seeds depend. */
    private int mostMoves(int reached) {
        return reached == Rounds.FAILED && !size.isSquare() ? MOST_MOVES_WHILE_STUCK : MOST_MOVES;
    }

    private int anyMovable(boolean mine) {
        int cell;
        do {
            cell = movable[random.nextInt(movable.length)];
        } while (isMine(cell) != mine);
        return cell;
    }

    private boolean isMine(int cell) {
        return whole.isMine(whole.spot(cell));
    }
}
