package minesweeper.coach.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minesweeper.coach.SimulatedPlayer;
import minesweeper.coach.SimulatedPlayer.Weakness;
import minesweeper.coach.time.ClickLog;
import minesweeper.coach.time.Part;
import minesweeper.coach.time.TimeMap;
import minesweeper.coach.time.TimeSplit;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Recording;
import org.junit.jupiter.api.Test;

class GapTest {
    private static Form form(double bbbv, double beatMs, double... seconds) {
        return new Form(200, bbbv, TimeSplit.of(beatMs, part -> 1000 * seconds[part.ordinal()]));
    }

    @Test
    void twoPlayersAtOneTimeAreSlowerThanAThirdForOppositeReasons() {
        Form fast = form(172, 155, 22.9, 3.2, 4.0, 10.3, 6.3, 0.4);
        assertEquals(
                Part.CLEARING,
                new Gap(form(172, 189, 37.3, 0.2, 2.6, 15.4, 9.6, 0.5), fast)
                        .causes()
                        .get(0));
        assertEquals(
                "B takes 19.0 s longer than A. B loses most in: Pauses (8.9 s) and Jumps (5.8 s).",
                new Gap(fast, form(172, 180, 27.0, 3.5, 3.3, 19.2, 12.1, 1.0)).text());
    }

    @Test
    void thePlayOfOnePlayerIsTheSameOnEasyBoardsAndOnHardOnes() {
        List<GameTimes> games = IntStream.range(0, 60)
                .mapToObj(
                        seed -> GameTimes.of(ClickLog.of(SimulatedPlayer.play(Weakness.SLOW_HAND, seed), () -> false)))
                .sorted(Comparator.comparingInt(GameTimes::bbbv))
                .toList();
        Gap gap = new Gap(
                Form.of(games.subList(45, 60)).orElseThrow(),
                Form.of(games.subList(0, 15)).orElseThrow());
        assertTrue(gap.totalMs() > 5000, gap::text);
        assertEquals(gap.totalMs(), gap.boardMs(), gap.totalMs() / 3, gap::text);
    }

    @Test
    void theMapOfTwoWinsOnOneBoardAddsUpToTheirDifference() {
        Minefield board = SimulatedPlayer.board(1);
        Recording slow = SimulatedPlayer.play(Weakness.LONG_PAUSES, board, 1);
        Recording quick = SimulatedPlayer.play(Weakness.NONE, board, 2);
        Duel duel = Duel.of(slow, quick, () -> false).orElseThrow();
        assertEquals(
                duel.a().timeMs() - duel.b().timeMs(),
                duel.map().spots().stream().mapToDouble(TimeMap.Spot::ms).sum(),
                1e-6);
        assertEquals(Optional.empty(), Duel.of(slow, SimulatedPlayer.play(Weakness.NONE, 2), () -> false));
    }
}
