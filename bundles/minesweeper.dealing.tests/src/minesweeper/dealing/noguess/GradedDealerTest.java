package minesweeper.dealing.noguess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Dealer;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.BbbvRange;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Grade;
import minesweeper.engine.stats.BoardStats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradedDealerTest {
    /** With a clock that stands still, so that a slow machine gets the same answers. */
    private static Dealer dealer(Grade grade) {
        return new GradedDealer(grade, () -> 0);
    }

    private static Minefield board(Dealer dealer, BoardSize size, int first, long seed) {
        return assertInstanceOf(Deal.Dealt.class, dealer.deal(size, first, seed, () -> false))
                .minefield();
    }

    @ParameterizedTest
    @CsvSource({
        "beginner,40",
        "expert,0",
        "30x20/130,315",
        "64x4/40,63",
        "70x5/60,3",
        "30x16/170,100",
        "60x60/720,0",
        "30x16/30,255"
    })
    void everyBoardHasTheGradeThatWasAskedFor(String level, int first) {
        BoardSize size = BoardSize.parse(level);
        for (Grade grade : Grade.values()) {
            Minefield field = board(dealer(grade), size, first, 1);
            assertEquals(size, field.size());
            assertEquals(Optional.of(grade), Grader.gradeOf(field, first), field::toString);
        }
    }

    @ParameterizedTest
    @CsvSource({"expert", "30x16/170"})
    void theSeedDecidesTheBoard(String level) {
        BoardSize size = BoardSize.parse(level);
        assertEquals(board(dealer(Grade.HARD), size, 7, 1), board(dealer(Grade.HARD), size, 7, 1));
        assertNotEquals(board(dealer(Grade.HARD), size, 7, 1), board(dealer(Grade.HARD), size, 7, 2));
    }

    @ParameterizedTest
    @CsvSource({"EASY", "MEDIUM", "HARD"})
    void redrawingMakesEveryBoardOfAGradeEquallyLikely(Grade grade) {
        BoardSize size = new BoardSize(4, 4, 4);
        Set<Minefield> graded = IntStream.range(0, 1 << size.cells())
                .filter(mines -> Integer.bitCount(mines) == size.mines())
                .mapToObj(mines -> Minefield.of(
                        4, 4, BitSet.valueOf(new long[] {mines}).stream().toArray()))
                .filter(field -> Grader.gradeOf(field, 0).equals(Optional.of(grade)))
                .collect(Collectors.toSet());
        int each = 100;
        Map<Minefield, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < each * graded.size(); seed++) {
            counts.merge(board(dealer(grade), size, 0, seed), 1, Integer::sum);
        }
        assertFalse(graded.isEmpty());
        assertEquals(graded, counts.keySet());
        counts.values().forEach(count -> assertEquals(each, count, 4.5 * Math.sqrt(each)));
    }

    @ParameterizedTest
    @CsvSource({"9x9/14,0", "58x3/20,57", "3x58/20,173", "16x16/45,100", "1x30/3,4", "6x6/7,14"})
    void drawingTakesJustTheBoardsOfTheGrade(String level, int first) {
        BoardSize size = BoardSize.parse(level);
        Layout layout = new Layout(size);
        Clearing clearing = new Clearing(layout);
        RandomBoards draws = new RandomBoards(
                layout, clearing, new Rounds(layout, clearing, () -> false), first, new SplittableRandom(1));
        for (Grade grade : Grade.values()) {
            for (int i = 0; i < 1500; i++) {
                boolean taken = draws.next(grade);
                draws.fillLayout();
                assertEquals(Grader.gradeOf(layout.toMinefield(), first).equals(Optional.of(grade)), taken);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"expert,150,155", "30x16/150,200,215"})
    void aGradeCombinesWithARangeOfBbbv(String level, int min, int max) {
        Dealer dealer = new Wishes(new BbbvRange(min, max)).applyTo(dealer(Grade.HARD), () -> 0);
        Minefield field = board(dealer, BoardSize.parse(level), 100, 1);
        int bbbv = BoardStats.of(field).bbbv();
        assertEquals(Optional.of(Grade.HARD), Grader.gradeOf(field, 100));
        assertTrue(bbbv >= min && bbbv <= max, "3BV " + bbbv);
    }

    @ParameterizedTest
    @CsvSource({"3x3/1", "5x5/0", "2x2/3", "1x1/0", "1x200/3", "10x10/91"})
    void aGradeThatALevelCannotGiveIsRefusedWithinFiveSeconds(String level) {
        AtomicLong now = new AtomicLong();
        BoardSize size = BoardSize.parse(level);
        Deal deal = new GradedDealer(Grade.EVIL, () -> now.addAndGet(10_000_000)).deal(size, 0, 1, () -> false);
        assertTrue(assertInstanceOf(Deal.Refused.class, deal)
                .reason()
                .contains(size + " at difficulty Evil could not be found"));
        assertTrue(now.get() < 5_000_000_000L);
    }

    @Test
    void theSearchCanBeCancelled() {
        assertInstanceOf(Deal.Cancelled.class, dealer(Grade.EVIL).deal(BoardSize.EXPERT, 0, 1, () -> true));
    }
}
