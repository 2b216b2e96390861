package minesweeper.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minesweeper.coach.Finding.Kind;
import minesweeper.coach.time.ClickLog;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Cover;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Guesses;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.RandomMines;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Rules;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A budget of nothing makes a small game go the way of a huge one, while a full count can still check it. */
class LongReviewTest {
    private static final BoardSize SIZE = new BoardSize(20, 14, 55);

    /** Opens every safe cell, row by row, as only someone who knows the mines can. */
    private static Game won(long seed) {
        Minefield field = RandomMines.safeStart(SIZE, 0, seed);
        Game game = new Game(field, Rules.TOURNAMENT, Input.CELL_SIZE);
        for (int cell = 0; cell < SIZE.cells(); cell++) {
            if (!field.isMine(cell) && game.cover(cell) != Cover.OPEN) {
                open(game, cell);
            }
        }
        return game;
    }

    private static void open(Game game, int cell) {
        game.apply(Input.atCell(game.lastInputMs() + 200, InputKind.KEY_OPEN, SIZE.x(cell), SIZE.y(cell)));
    }

    private static Playthrough play(Game game, long budget) {
        return Playthrough.of(
                ClickLog.of(game.recording(), () -> false), Guesses.REAL, budget, ReviewProgress.IGNORED, () -> false);
    }

    private static Game lostHalfway(long seed) {
        Game won = won(seed);
        Game game = won.after(won.inputs().size() / 2);
        open(game, game.minefield().mineCells()[SIZE.mines() - 1]);
        return game;
    }

    @Property(seed = "1", tries = 15)
    void anEstimateMissesNoGuessAndCallsNoForcedOneNeedless(@ForAll long seed) {
        List<Turn> counted = play(won(seed), Long.MAX_VALUE).turns();
        List<Turn> estimated = play(won(seed), 0).turns();
        assertTrue(estimated.stream().anyMatch(Turn::estimated));
        for (int i = 0; i < counted.size(); i++) {
            Turn estimate = estimated.get(i);
            Optional<Guess> truth = counted.get(i).guess();
            if (!estimate.estimated()) {
                assertEquals(counted.get(i), estimate);
            } else if (truth.isPresent() && estimate.guess().orElseThrow().kind() == Kind.NEEDLESS_GUESS) {
                assertEquals(Kind.NEEDLESS_GUESS, truth.get().kind());
            }
        }
    }

    @Property(seed = "2", tries = 10)
    void whatIsSaidOfAnEstimatedGuessComesFromACount(@ForAll long seed) {
        Map<Integer, String> texts = new HashMap<>();
        for (Turn turn : play(won(seed), Long.MAX_VALUE).turns()) {
            turn.guess()
                    .ifPresent(guess -> texts.put(
                            turn.moment().inputIndex(),
                            guess.brief(false) + guess.betterMove(SIZE, false).map(BetterMove::cell)));
        }
        List<Finding> findings = Coach.review(play(won(seed), 0)).findings().stream()
                .filter(finding -> finding.kind().isRisk())
                .toList();
        assertFalse(findings.isEmpty());
        findings.forEach(finding -> assertEquals(
                texts.get(finding.inputIndex()),
                finding.brief() + finding.betterMove().map(BetterMove::cell)));
    }

    @Test
    void theLosingClickIsCountedWhateverTheBudget() {
        Game game = lostHalfway(1);
        Finding verdict =
                Coach.verdict(game.recording(), Guesses.REAL, () -> false).orElseThrow();
        assertEquals(
                List.of(verdict.text()),
                Coach.review(play(game, 0)).findings().stream()
                        .filter(finding ->
                                finding.moment().equals(verdict.moment()) && finding.kind() == verdict.kind())
                        .map(Finding::text)
                        .toList());
    }

    @Test
    void countingStopsOnceItHasUsedUpTheBudget() {
        long all = play(won(1), 0).turns().stream().filter(Turn::estimated).count();
        assertEquals(
                all - 1,
                play(won(1), 1).turns().stream().filter(Turn::estimated).count());
    }

    @Test
    void aReviewReportsEachInputAndStopsWhereItIsCancelled() {
        Recording recording = won(1).recording();
        List<String> reports = new ArrayList<>();
        Review review = Coach.review(
                recording, Guesses.REAL, (done, total) -> reports.add(done + "/" + total), () -> reports.size() == 3);
        int total = recording.inputs().size();
        assertEquals(List.of("1/" + total, "2/" + total, "3/" + total), reports);
        assertTrue(review.luck().guesses() <= 2);
    }

    @Test
    void cancelledWorkJudgesNothing() {
        Recording recording = lostHalfway(1).recording();
        assertEquals(Optional.empty(), Coach.verdict(recording, Guesses.REAL, () -> true));
        assertEquals(List.of(), Coach.review(recording, () -> true).findings());
    }
}
