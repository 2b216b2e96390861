package minesweeper.coach.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import minesweeper.coach.Coach;
import minesweeper.coach.Ending;
import minesweeper.coach.Review;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Status;
import org.junit.jupiter.api.Test;

class TimeSplitTest {

    /** Any inputs at all: both buttons, keys, pauses and places off the board, on any shape and under any rules. */
    private static Game anyGame(long seed) {
        Random random = new Random(seed);
        Minefield field = RandomMines.safeStart(
                new BoardSize(
                        8, 6, 5, Shapes.all().get((int) seed % Shapes.all().size())),
                0,
                seed);
        Rules rules = new Rules(
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextInt(4) == 0 ? 5 : Rules.NO_LIMIT);
        Game game = new Game(field, rules, Input.CELL_SIZE);
        List<InputKind> kinds = random.nextInt(4) == 0
                ? List.of(InputKind.KEY_OPEN, InputKind.KEY_MARK, InputKind.PAUSE)
                : List.of(InputKind.values());
        boolean careful = random.nextBoolean();
        long nowMs = 0;
        for (int left = random.nextInt(1500); left > 0 && !game.status().isOver(); left--) {
            nowMs += random.nextInt(400);
            Input input = new Input(
                    nowMs, kinds.get(random.nextInt(kinds.size())), random.nextInt(148) - 6, random.nextInt(136) - 6);
            if (!careful || game.cellsOpenedBy(input).stream().noneMatch(field::isMine)) {
                game.apply(input);
            }
        }
        return game;
    }

    @Test
    void thePartsAddUpToTheTimeAndTheClicksAreTheEngines() {
        Set<Status> endings = EnumSet.noneOf(Status.class);
        int paused = 0;
        for (int seed = 0; seed < 400; seed++) {
            Game game = anyGame(seed);
            check(game, "seed " + seed);
            endings.add(game.status());
            paused += game.wasPaused() ? 1 : 0;
        }
        assertTrue(endings.containsAll(Set.of(Status.CLEARED, Status.EXPLODED, Status.TIMED_OUT, Status.RUNNING)));
        assertTrue(paused > 0);
    }

    private static void check(Game game, String seed) {
        ClickLog log = ClickLog.of(game.recording(), () -> false);
        TimeSplit split = TimeSplit.of(log);
        assertEquals(game.timeMs(), split.timeMs(), seed);
        assertTrue(split.partsMs().stream().allMatch(ms -> ms >= 0), seed);
        assertEquals(game.clicks().total(), log.clicks().size(), seed);
        assertEquals(
                game.clicks().effective(),
                log.clicks().stream().filter(TimedClick::isEffective).count(),
                seed);
        Review review = Coach.review(game.recording(), () -> false);
        review.habits()
                .forEach(cost -> assertFalse(
                        review.worstOf(cost.habit(), 1).get(0).text().isEmpty(), seed));
        Ending ending = Ending.of(log, Guesses.REAL, () -> false);
        assertEquals(game.status() == Status.EXPLODED, ending != Ending.WON && ending != Ending.OTHER, seed);
    }

    @Test
    void eachGapIsSplitAtTheBeat() {
        // No cell is a zero, and 16 are safe.
        Game game = new Game(Minefield.of(12, 2, 1, 4, 7, 10, 13, 16, 19, 22), Rules.TOURNAMENT, Input.CELL_SIZE);
        int[][] clicks = {{0, 0}, {100, 12}, {100, 13}, {400, 2}, {60, 2}, {500, 8}, {100, 9}, {100, 20}, {700, 3}};
        long nowMs = 0;
        for (int[] click : clicks) {
            nowMs += click[0];
            game.apply(game.inputAt(nowMs, click[1] == 13 ? InputKind.KEY_MARK : InputKind.KEY_OPEN, click[1]));
        }
        assertEquals(
                new TimeSplit(100, List.of(600.0, 100.0, 60.0, 300.0, 400.0, 600.0)),
                TimeSplit.of(ClickLog.of(game.recording(), () -> false)));
    }
}
