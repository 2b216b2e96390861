package minesweeper.engine.play;

import static minesweeper.engine.play.InputKind.KEY_MARK;
import static minesweeper.engine.play.InputKind.KEY_OPEN;
import static minesweeper.engine.play.InputKind.LEFT_UP;
import static minesweeper.engine.play.InputKind.MOVE;
import static minesweeper.engine.play.InputKind.RIGHT_UP;
import static minesweeper.engine.play.Rules.TOURNAMENT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GamePropertiesTest {
    private static BoardSize anySize(SplittableRandom random, int percentMines) {
        int width = random.nextInt(1, 25);
        int height = random.nextInt(1, 25);
        return new BoardSize(width, height, random.nextInt(Math.max(1, width * height * percentMines / 100)));
    }

    @Property(seed = "1")
    void theFirstClickIsNeverAMine(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BoardSize size = anySize(random, 100);
        int first = random.nextInt(size.cells());
        for (Minefield field :
                List.of(RandomMines.safeStart(size, first, seed), RandomMines.openingStart(size, first, seed))) {
            assertEquals(size, field.size());
            assertFalse(field.isMine(first));
        }
    }

    @Property(seed = "2")
    void anOpeningStartHasOnlyTheMinesBesideItThatFitNowhereElse(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BoardSize size = anySize(random, 100);
        int first = random.nextInt(size.cells());
        int farCells = size.cells() - 1 - size.neighbours(first, new int[8]);
        assertEquals(
                Math.max(0, size.mines() - farCells),
                RandomMines.openingStart(size, first, seed).number(first));
    }

    @Property(seed = "3", tries = 9)
    void everyLayoutIsEquallyLikely(@ForAll @IntRange(max = 8) int first) {
        int layouts = 56;
        int expected = 300;
        Map<Minefield, Integer> seen = new HashMap<>();
        for (int seed = 0; seed < layouts * expected; seed++) {
            seen.merge(RandomMines.safeStart(new BoardSize(3, 3, 3), first, seed), 1, Integer::sum);
        }
        double chiSquare = seen.values().stream()
                .mapToDouble(n -> Math.pow(n - expected, 2) / expected)
                .sum();
        assertEquals(layouts, seen.size());
        // With 55 degrees of freedom, a uniform dealer passes 93 once in a thousand.
        assertTrue(chiSquare < 93, "chi-square " + chiSquare);
    }

    @Property(seed = "4", tries = 2000)
    void theFloodFillAgreesWithANaiveOne(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BoardSize size = anySize(random, 20);
        Minefield field = RandomMines.safeStart(size, 0, seed);
        Game game = new Game(field, TOURNAMENT, Input.CELL_SIZE);
        BitSet open = new BitSet();
        for (int move = 0; move < 40 && !game.status().isOver(); move++) {
            int cell = random.nextInt(size.cells());
            boolean opens = random.nextInt(8) == 0 && !field.isMine(cell) && !open.get(cell);
            if (opens) {
                openNaively(game, field, cell, open);
            }
            game.apply(Input.atCell(move, opens ? KEY_OPEN : KEY_MARK, size.x(cell), size.y(cell)));
            assertArrayEquals(
                    open.stream().toArray(),
                    IntStream.range(0, size.cells())
                            .filter(any -> game.cover(any) == Cover.OPEN)
                            .toArray());
            assertEquals(open.cardinality(), game.safeCellsOpened());
        }
    }

    private static void openNaively(Game game, Minefield field, int cell, BitSet open) {
        if (!open.get(cell) && game.cover(cell) != Cover.FLAG) {
            open.set(cell);
            int[] around = new int[8];
            int count = field.isZero(cell) ? game.size().neighbours(cell, around) : 0;
            Arrays.stream(around, 0, count).forEach(next -> openNaively(game, field, next, open));
        }
    }

    @Property(seed = "5")
    void replayingAGamesInputsGivesTheSameGame(@ForAll long seed) {
        Game game = playAtRandom(seed);
        if (game.minefield() != null) {
            Game again = game.recording().play();
            assertEquals(Table.picture(game), Table.picture(again));
            assertEquals(
                    List.of(game.status(), game.clicks(), game.timeMs(), game.inputs()),
                    List.of(again.status(), again.clicks(), again.timeMs(), again.inputs()));
        }
    }

    @Property(seed = "6")
    void onceTheButtonsAreUpNoCellLooksPushed(@ForAll long seed) {
        Game game = playAtRandom(seed);
        for (InputKind up : List.of(LEFT_UP, RIGHT_UP, InputKind.MIDDLE_UP)) {
            game.apply(Input.atCell(game.lastInputMs(), up, -1, -1));
        }
        game.apply(Input.atCell(game.lastInputMs(), MOVE, 0, 0));
        assertFalse(Table.picture(game).contains("_"));
    }

    /** Plays as the window does, laying the mines when a click first needs them. */
    private static Game playAtRandom(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BoardSize size = anySize(random, 15);
        Rules rules = new Rules(
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextInt(20));
        Game game = new Game(size, rules);
        for (int time = 0; time < 20_000; time += random.nextInt(200)) {
            InputKind kind = InputKind.values()[random.nextInt(InputKind.values().length)];
            Input input = Input.atCell(time, kind, random.nextInt(-1, size.width() + 1), random.nextInt(size.height()));
            int first = game.cellNeedingMines(input);
            if (first != Game.NO_CELL) {
                game = game.withMines(RandomMines.safeStart(size, first, seed));
            }
            game.apply(input);
        }
        return game;
    }
}
