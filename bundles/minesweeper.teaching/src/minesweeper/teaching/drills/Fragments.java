package minesweeper.teaching.drills;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.RandomMines;

/** Plays Expert games part of the way, and cuts fragments out of them. The same seed gives the same fragment. */
public final class Fragments {
    /** Wide enough to leave a cell behind in, and as dense as Expert. A fragment may have a few mines more or fewer. */
    public static final BoardSize SIZE = new BoardSize(16, 10, 33);

    private static final BoardSize WHOLE = BoardSize.EXPERT;

    // The cells that a game has opened when it is stopped.
    private static final int EARLIEST = 80;
    private static final int LATEST = 320;

    // Fragments are alike in size and density, so that one round's speed can be compared with another's.
    private static final int LEAST_BBBV = 22;
    private static final int MOST_BBBV = 30;
    private static final int MINES_EITHER_WAY = 3;
    private static final int FEWEST_OPEN_CELLS = 45;
    private static final int FEWEST_CELLS_LEFT = 35;

    private static final int CUTS_OF_A_GAME = 12;

    private Fragments() {}

    /** It takes milliseconds, so it cannot be cancelled. */
    public static Fragment deal(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Optional<Fragment> found = Optional.empty();
        while (found.isEmpty()) {
            found = ofAGame(random);
        }
        return found.get();
    }

    private static Optional<Fragment> ofAGame(SplittableRandom random) {
        int first = random.nextInt(WHOLE.cells());
        Minefield field = RandomMines.openingStart(WHOLE, first, random.nextLong());
        SimulatedGame game = new SimulatedGame(field);
        game.settle(first);
        if (!playUntil(game, WHOLE, first, random.nextInt(EARLIEST, LATEST))) {
            return Optional.empty();
        }
        Position position = game.position();
        Optional<Fragment> found = Optional.empty();
        for (int cut = 0; cut < CUTS_OF_A_GAME && found.isEmpty(); cut++) {
            int left = random.nextInt(WHOLE.width() - SIZE.width() + 1);
            int top = random.nextInt(WHOLE.height() - SIZE.height() + 1);
            found = cut(field, position, cell -> WHOLE.cell(left + SIZE.x(cell), top + SIZE.y(cell)));
        }
        return found;
    }

    /** The numbers along the cut count only the mines inside it, so that nothing out of sight matters. */
    private static Optional<Fragment> cut(Minefield whole, Position position, IntUnaryOperator source) {
        int[] mines = cells(cell -> whole.isMine(source.applyAsInt(cell)));
        if (Math.abs(mines.length - SIZE.mines()) > MINES_EITHER_WAY) {
            return Optional.empty();
        }
        Minefield field = Minefield.of(SIZE.width(), SIZE.height(), mines);
        SimulatedGame game = new SimulatedGame(field);
        Arrays.stream(cells(cell -> position.isOpen(source.applyAsInt(cell)))).forEach(game::settle);
        int safeCells = SIZE.cells() - mines.length;
        if (game.opened() < FEWEST_OPEN_CELLS || safeCells - game.opened() < FEWEST_CELLS_LEFT) {
            return Optional.empty();
        }
        Arrays.stream(cells(game::isPlainMine)).forEach(game::settle);
        Fragment fragment = new Fragment(field, game.position());
        int bbbv = fragment.bbbv();
        boolean suits = bbbv >= LEAST_BBBV && bbbv <= MOST_BBBV && playUntil(game, SIZE, 0, safeCells);
        return suits ? Optional.of(fragment) : Optional.empty();
    }

    /** Always makes the simplest move nearest to the last, as a person does. False if one or two numbers give none. */
    private static boolean playUntil(SimulatedGame game, BoardSize size, int from, int opened) {
        int hand = from;
        while (game.opened() < opened) {
            game.flagPlainMines();
            int last = hand;
            Comparator<Integer> nearest = Comparator.comparingDouble(
                    cell -> Math.hypot(size.x(cell) - size.x(last), size.y(cell) - size.y(last)));
            Optional<Integer> satisfied =
                    Arrays.stream(game.satisfiedNumbers()).boxed().min(nearest);
            if (satisfied.isPresent()) {
                hand = satisfied.get();
                game.chord(hand);
                continue;
            }
            Optional<SimulatedGame.Comparison> pair =
                    game.comparisons().stream().min(Comparator.comparing(SimulatedGame.Comparison::first, nearest));
            if (pair.isEmpty()) {
                return false;
            }
            hand = pair.get().first();
            Arrays.stream(pair.get().cells()).forEach(game::settle);
        }
        return true;
    }

    private static int[] cells(IntPredicate wanted) {
        return IntStream.range(0, SIZE.cells()).filter(wanted).toArray();
    }
}
