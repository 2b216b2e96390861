package minesweeper.teaching.clearing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import minesweeper.solver.Odds;
import minesweeper.store.progress.ProgressRecord;
import minesweeper.teaching.drills.Fragment;
import minesweeper.teaching.drills.Fragments;
import minesweeper.teaching.progress.LearningProgress;
import minesweeper.teaching.progress.RoundHistory;
import org.junit.jupiter.api.Test;

class RoundTest {
    @Test
    void everyFragmentCanBeClearedWithoutAGuessAndItsFlagsAreCertain() {
        for (int seed = 0; seed < 20; seed++) {
            List<Fragment> fragments = Round.deal(seed);
            for (Fragment fragment : fragments) {
                Odds.Exact odds = (Odds.Exact) Odds.of(fragment.start(), () -> false);
                assertTrue(IntStream.range(0, Fragments.SIZE.cells())
                        .filter(fragment.start()::isFlagged)
                        .allMatch(odds::isMine));
                assertEquals(
                        fragment.start(), fragment.begin(Rules.CLASSIC, true).position());
                assertEquals(0, fragment.begin(Rules.CLASSIC, false).flags());
            }
            RoundScore score = new Hand(seed, seed % 2 == 0).finish();
            assertEquals(fragments.stream().mapToInt(Fragment::bbbv).sum(), score.bbbv());
            assertEquals(
                    List.of((long) Hand.BEAT_MS, 0L, 0, true),
                    List.of(score.beatMs(), score.pausesMs(), score.wasted(), score.isClean()));
        }
    }

    @Test
    void theClockStandsInAPauseAndBetweenFragments() {
        Hand hand = new Hand(1, true);
        hand.waitMs(300);
        hand.round.pause();
        hand.click(hand.safeCells().get(0));
        assertEquals(Round.deal(1).get(0).start(), hand.round.game().position());
        assertEquals(300, hand.round.timeMs());
        AtomicInteger clicks = new AtomicInteger();
        RoundScore score = hand.finish(safe -> {
            hand.click(safe.get(0));
            clicks.incrementAndGet();
            hand.waitMs(hand.round.isRunning() ? 0 : 5000);
        });
        assertEquals(300 + clicks.get() * Hand.BEAT_MS, score.timeMs());
    }

    @Test
    void anIdleChordWithBothButtonsIsOneWastedClick() {
        Hand hand = new Hand(2, false);
        int number = hand.safeCells().get(0);
        hand.click(number);
        hand.press(number, 0, InputKind.RIGHT_DOWN, InputKind.LEFT_DOWN, InputKind.LEFT_UP, InputKind.RIGHT_UP);
        assertEquals(1, hand.finish().wasted());
    }

    @Test
    void aLongGapBesideAnEasyMoveIsAPauseButTheFirstLookIsNot() {
        Hand hand = new Hand(3, true);
        hand.waitMs(9000);
        int last = hand.safeCells().get(0);
        hand.click(last);
        while (!Fragments.SIZE.isNear(last, hand.safeCells().get(0))) {
            last = hand.safeCells().get(0);
            hand.click(last);
        }
        hand.waitMs(1500);
        int next = hand.safeCells().get(0);
        hand.click(next);

        long pausesMs = hand.finish().pausesMs();
        assertTrue(pausesMs >= 1500 - Hand.BEAT_MS && pausesMs <= 1500, () -> pausesMs + " ms");
    }

    @Test
    void whoeverSkipsCellsLeavesFarMoreBehindThanWhoeverTakesTheNearest() {
        int tidy = 0;
        int hasty = 0;
        for (int seed = 0; seed < 10; seed++) {
            Hand neat = new Hand(seed, false);
            neat.jumpMs = 500;
            tidy += neat.finish().leftBehind();
            Hand hand = new Hand(seed, false);
            hand.jumpMs = 500;
            // It overlooks every seventh cell for as long as anything else is safe.
            hasty += hand.finish(safe -> hand.click(safe.stream()
                            .filter(cell -> cell % 7 != 0)
                            .findFirst()
                            .orElse(safe.get(0))))
                    .leftBehind();
        }
        assertTrue(hasty > 2 * tidy, hasty + " against " + tidy);
    }

    @Test
    void aMineEndsOnlyItsFragmentAndIsASlipJustPastASafeCellInTheRhythmOfPlay() {
        assertEquals(List.of(1, 0), afterHitting(9, Hand.BEAT_MS));
        assertEquals(List.of(0, 1), afterHitting(16, Hand.BEAT_MS));
        assertEquals(List.of(0, 1), afterHitting(9, 3000));
    }

    @Test
    void aChordOnAWrongFlagIsAMineWithTheFlagExplained() {
        Hand hand = new Hand(5, false);
        Game game = hand.round.game();
        while (hand.safeCells().stream().allMatch(cell -> oneBeside(game, cell).isEmpty())) {
            hand.click(hand.safeCells().get(0));
        }
        int safe = hand.safeCells().stream()
                .filter(cell -> oneBeside(game, cell).isPresent())
                .findFirst()
                .orElseThrow();
        hand.press(safe, 0, InputKind.RIGHT_DOWN, InputKind.RIGHT_UP);
        hand.press(oneBeside(game, safe).orElseThrow(), 0, InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP);
        assertEquals(1, hand.finish().mines());
        assertEquals("A chord on a wrong flag", hand.round.misses().get(0).title());
    }

    @Test
    void roundsMergeInAnyOrderAndOnlyOneWithoutAMineIsTheBest() {
        RoundScore slow = new RoundScore(50_000, 100, 250, 1200, 3, 4, 0, 0);
        RoundScore reckless = new RoundScore(10_000, 50, 150, 0, 0, 8, 1, 0);
        ProgressRecord first = RoundHistory.recordOf(slow, Instant.ofEpochSecond(1));
        ProgressRecord second = RoundHistory.recordOf(reckless, Instant.ofEpochSecond(2));
        RoundHistory history =
                new RoundHistory(List.of(second, first, second, new ProgressRecord(RoundHistory.KIND, 3, "1 x")));
        assertEquals(List.of(slow, reckless), history.rounds());
        assertEquals(2.0, history.best());
        assertEquals(6.0, history.usual().get(RoundFigure.WASTED));
        assertEquals(2.0, LearningProgress.of(List.of(first, second)).clearing());
    }

    /** Clicks some pixels to the right of a safe cell that has a mine there, and returns the slips and other mines. */
    private static List<Integer> afterHitting(int pixels, int gapMs) {
        Hand hand = new Hand(4, false);
        Minefield field = hand.round.game().recording().minefield();
        Predicate<Integer> besideAMine =
                cell -> field.size().x(cell) < field.size().width() - 1 && field.isMine(cell + 1);
        for (int moves = 0; moves < 3 || hand.safeCells().stream().noneMatch(besideAMine); moves++) {
            hand.click(hand.safeCells().get(0));
        }
        hand.waitMs(gapMs);
        hand.press(
                hand.safeCells().stream().filter(besideAMine).findFirst().orElseThrow(),
                pixels,
                InputKind.LEFT_DOWN,
                InputKind.LEFT_UP);
        assertEquals(1, hand.round.done());
        RoundScore score = hand.finish();
        assertEquals(0, score.wasted());
        return List.of(score.slips(), score.mines());
    }

    private static OptionalInt oneBeside(Game game, int cell) {
        return IntStream.range(0, game.size().cells())
                .filter(one -> game.position().value(one) == 1 && game.size().isNear(one, cell))
                .findFirst();
    }
}
