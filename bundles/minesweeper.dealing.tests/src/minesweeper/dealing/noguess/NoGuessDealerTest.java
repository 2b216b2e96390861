package minesweeper.dealing.noguess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import minesweeper.engine.stats.BoardStats;
import minesweeper.solver.Odds;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoGuessDealerTest {
    private static Deal deal(BoardSize size, int first, long seed) {
        return new NoGuessDealer().deal(size, first, seed, () -> false);
    }

    private static Minefield board(BoardSize size, int first, long seed) {
        return assertInstanceOf(Deal.Dealt.class, deal(size, first, seed)).minefield();
    }

    private static boolean safeMovesClear(Minefield field, int first) {
        BoardSize size = field.size();
        Game game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        int[] safe = {first};
        while (safe.length > 0 && !game.status().isOver()) {
            for (int cell : safe) {
                game.apply(Input.atCell(0, InputKind.KEY_OPEN, size.x(cell), size.y(cell)));
            }
            safe = ((Odds.Proven) Odds.of(game.position(), () -> false)).safeCells();
        }
        return game.status().isWon();
    }

    @ParameterizedTest
    @CsvSource({
        "beginner,40",
        "intermediate,0",
        "expert,0",
        "expert,255",
        "30x16/130,29",
        "30x16/170,100",
        "100x100/2000,5050",
        "9x18/36,4",
        "9x18/100,80",
        "1x1/0,0",
        "1x60/9,30",
        "2x2/3,1",
        "10x10/99,55",
        "10x10/91,55",
        "10x10/92,0"
    })
    void provablySafeMovesClearEveryBoard(String level, int first) {
        BoardSize size = BoardSize.parse(level);
        for (int seed = 0; seed < 3; seed++) {
            Minefield field = board(size, first, seed);
            assertEquals(size, field.size());
            assertTrue(safeMovesClear(field, first), field::toString);
        }
    }

    @ParameterizedTest
    @CsvSource({"expert,120,130", "beginner,2,2", "intermediate,10,15", "10x10/36,30,32", "4x4/9,1,3"})
    void aBoardInARangeOf3bvNeedsNoGuessEither(String level, int min, int max) {
        Deal deal = new Wishes(new BbbvRange(min, max))
                .applyTo(new NoGuessDealer(), () -> 0)
                .deal(BoardSize.parse(level), 0, 1, () -> false);
        Minefield field = assertInstanceOf(Deal.Dealt.class, deal).minefield();
        int bbbv = BoardStats.of(field).bbbv();
        assertTrue(bbbv >= min && bbbv <= max && safeMovesClear(field, 0), field::toString);
    }

    @Property(seed = "6", tries = 150)
    void anyRequestGetsASoundBoardOrARefusal(
            @ForAll @IntRange(min = 1, max = 12) int width,
            @ForAll @IntRange(min = 1, max = 12) int height,
            @ForAll @IntRange(max = 99) int percent,
            @ForAll @IntRange(max = 1000) int seed) {
        BoardSize size = new BoardSize(width, height, width * height * percent / 100);
        int first = seed % size.cells();
        Deal deal = deal(size, first, seed);
        if (deal instanceof Deal.Dealt dealt) {
            assertEquals(size, dealt.minefield().size());
            assertTrue(safeMovesClear(dealt.minefield(), first));
        } else {
            assertInstanceOf(Deal.Refused.class, deal);
        }
    }

    @Test
    void redrawingMakesEveryBoardThatNeedsNoGuessEquallyLikely() {
        BoardSize size = new BoardSize(4, 3, 3);
        Set<Minefield> solvable = new HashSet<>();
        for (int layout = 0; layout < 1 << size.cells(); layout += 2) {
            int mines = layout;
            int[] cells = IntStream.range(0, size.cells())
                    .filter(cell -> (mines >> cell & 1) == 1)
                    .toArray();
            if (cells.length == size.mines() && safeMovesClear(Minefield.of(4, 3, cells), 0)) {
                solvable.add(Minefield.of(4, 3, cells));
            }
        }
        int each = 200;
        Map<Minefield, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < each * solvable.size(); seed++) {
            counts.merge(board(size, 0, seed), 1, Integer::sum);
        }
        assertEquals(solvable, counts.keySet());
        counts.values().forEach(count -> assertEquals(each, count, 4 * Math.sqrt(each)));
    }

    @Test
    void theSeedDecidesTheBoard() {
        BoardSize dense = new BoardSize(30, 16, 170);
        assertEquals(board(dense, 7, 1), board(dense, 7, 1));
        assertNotEquals(board(dense, 7, 1), board(dense, 7, 2));
    }

    @Test
    void aFirstClickWithNoRoomToOpenIsRefusedWithTheLimit() {
        Deal.Refused refused = assertInstanceOf(Deal.Refused.class, deal(new BoardSize(10, 10, 92), 55, 1));
        assertTrue(refused.reason().endsWith("Use at most 91 mines."), refused.reason());
    }

    @Test
    void aBoardOnWhichEveryLayoutNeedsAGuessIsRefused() {
        assertInstanceOf(Deal.Refused.class, deal(new BoardSize(2, 2, 1), 0, 1));
    }

    @Test
    void theSearchCanBeCancelled() {
        assertInstanceOf(Deal.Cancelled.class, new NoGuessDealer().deal(BoardSize.EXPERT, 0, 1, () -> true));
    }

    @ParameterizedTest
    @CsvSource({"beginner,0,0", "intermediate,15,7", "expert,3,3", "30x16/170,29,15"})
    void theReferenceSolverAgrees(String level, int x, int y, @TempDir Path folder) throws Exception {
        Path reference = Path.of(System.getProperty("minesweeper.shared", ""), "solver", "exact.py");
        assumeTrue(Files.exists(reference), "The reference solver is not at " + reference);
        BoardSize size = BoardSize.parse(level);
        Minefield field = board(size, size.cell(x, y), 1);
        StringBuilder text = new StringBuilder(size.toString());
        for (int cell = 0; cell < size.cells(); cell++) {
            text.append(size.x(cell) == 0 ? "\n" : "").append(field.isMine(cell) ? '*' : '.');
        }
        Path file = Files.writeString(folder.resolve("board.txt"), text);
        assertEquals(
                0,
                python(reference.toString(), "solvable", file.toString(), "" + x, "" + y)
                        .waitFor());
    }

    private static Process python(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("python3");
        builder.command().addAll(List.of(arguments));
        try {
            return builder.start();
        } catch (IOException e) {
            return abort("Python is not installed: " + e.getMessage());
        }
    }
}
