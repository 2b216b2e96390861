package minesweeper.teaching.drills;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.coach.Finding;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Pattern;
import minesweeper.store.database.GameStore;
import minesweeper.teaching.progress.OwnAnswers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnPositionTest {
    private static final int BEAT_MS = 200;

    /** Plays a fragment's board by certain moves, with a pause and later a needless guess at a mine. */
    private static Recording lostGame(long seed) {
        return lose(Fragments.deal(seed).begin(Rules.CLASSIC, false));
    }

    private static Recording lose(Game game) {
        Minefield field = game.recording().minefield();
        long nowMs = 2000;
        for (int move = 0; move < 12; move++) {
            nowMs += move == 6 ? 4000 : BEAT_MS;
            game.apply(game.inputAt(
                    nowMs, InputKind.KEY_OPEN, odds(game.position()).safeCells()[0]));
        }
        game.apply(game.inputAt(
                nowMs + BEAT_MS, InputKind.KEY_OPEN, odds(game.position()).mineCells()[0]));
        return new Recording(field, game.rules(), game.cellSize(), game.inputs());
    }

    private static Odds.Exact odds(Position position) {
        return (Odds.Exact) Odds.of(position, () -> false);
    }

    @Test
    void aPauseAndALossBecomePositionsWithASafeCellWhereTheAnswerIsAskedFor() {
        for (int seed = 0; seed < 10; seed++) {
            Recording game = lostGame(seed);
            List<OwnPosition> positions = OwnPosition.in(game, () -> false);
            assertTrue(positions.stream()
                    .anyMatch(one -> one.cause() == Finding.Kind.HESITATION && one.waitedMs() == 4000));
            OwnPosition loss = positions.get(positions.size() - 1);
            assertEquals(Finding.Kind.NEEDLESS_GUESS, loss.cause());
            assertEquals(game.play(game.inputs().size() - 1).position(), loss.start());
            for (OwnPosition position : positions) {
                int answer = position.drill().hint().cell();
                assertTrue(position.area().contains(answer)
                        && odds(position.start()).isSafe(answer));
                DrillAttempt attempt = position.attempt();
                attempt.open(answer);
                assertEquals(DrillAttempt.Verdict.RIGHT, attempt.verdict());
            }
        }
    }

    @Test
    void aPauseBeforeAForcedGuessIsNoPosition() {
        Game game = new Game(Minefield.of(12, 1, 1, 3, 5, 7, 9, 11), Rules.CLASSIC, Input.CELL_SIZE);
        long[] times = {0, 2000, 2200, 2400, 9000};
        int[] cells = {0, 10, 4, 6, 8};
        for (int i = 0; i < cells.length; i++) {
            game.apply(game.inputAt(times[i], InputKind.KEY_OPEN, cells[i]));
        }
        assertTrue(OwnPosition.in(game.recording(), () -> false).stream()
                .allMatch(position -> odds(position.start()).safeCells().length > 0));
    }

    @Test
    void onlyThePlayersOwnRankedGamesGivePositions(@TempDir Path folder) throws Exception {
        try (GameStore store = GameStore.open(folder)) {
            OwnGames games = new OwnGames();
            store.add(new Replay(lostGame(1), Dealing.SAFE, "", Instant.ofEpochSecond(100), true));
            assertEquals(List.of(), games.positions(store, () -> false));
            store.add(new Replay(lostGame(2), Dealing.SAFE, "", Instant.ofEpochSecond(200), false));
            store.add(new Replay(lostGame(3), Dealing.SAFE, "", Instant.ofEpochSecond(300), false));
            assertEquals(
                    List.of(lostGame(3).minefield(), lostGame(2).minefield()),
                    games.positions(store, () -> false).stream()
                            .map(position -> position.drill().minefield())
                            .distinct()
                            .toList());
        }
    }

    @Test
    void gamesOfOtherShapesGiveNoPositions(@TempDir Path folder) throws Exception {
        Minefield field = Minefield.of(
                BoardSize.parse("torus:intermediate"),
                new Random(1).ints(0, 256).distinct().limit(40).toArray());
        Game game = new Game(field, Rules.CLASSIC, Input.CELL_SIZE);
        game.apply(game.inputAt(
                0,
                InputKind.KEY_OPEN,
                IntStream.range(0, 256).filter(field::isZero).min().orElseThrow()));
        Recording lost = lose(game);
        assertFalse(OwnPosition.in(lost, () -> false).isEmpty());
        try (GameStore store = GameStore.open(folder)) {
            store.add(new Replay(lost, Dealing.SAFE, "", Instant.ofEpochSecond(100), false));
            assertEquals(List.of(), new OwnGames().positions(store, () -> false));
        }
    }

    @Test
    void missesComeFirstAndSoonAgainAndSolvedPositionsLast() {
        List<OwnPosition> all = IntStream.range(0, 4)
                .boxed()
                .flatMap(seed -> OwnPosition.in(lostGame(seed), () -> false).stream())
                .toList();
        Result right = new Result(Pattern.ONE_NUMBER, 600, true, 900);
        Result wrong = new Result(Pattern.ONE_NUMBER, 600, false, 900);
        OwnAnswers answers = new OwnAnswers(List.of(
                OwnAnswers.recordOf(all.get(0), right, Instant.ofEpochSecond(2)),
                OwnAnswers.recordOf(all.get(0), wrong, Instant.ofEpochSecond(1)),
                OwnAnswers.recordOf(all.get(3), wrong, Instant.ofEpochSecond(3))));
        assertTrue(answers.isSolved(all.get(0)));
        OwnQueue queue = answers.queue(all);
        assertEquals(all.get(0), queue.positions().get(all.size() - 1));
        assertEquals(all.get(3), queue.next().orElseThrow());
        queue.missed(all.get(3));
        assertEquals(
                List.of(1, 2, 4, 5, 3),
                Stream.generate(queue::next)
                        .limit(5)
                        .map(next -> all.indexOf(next.orElseThrow()))
                        .toList());
        assertEquals(Optional.empty(), answers.queue(List.of()).next());
    }
}
