package minesweeper.solver.hints;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import minesweeper.solver.Odds;
import org.junit.jupiter.api.Test;

class LossTest {
    private static final BoardSize SIZE = new BoardSize(7, 7, 3);

    private final Game game = new Game(
            Minefield.of(7, 7, SIZE.cell(5, 5), SIZE.cell(0, 6), SIZE.cell(6, 6)), Rules.CLASSIC, Input.CELL_SIZE);

    private void play(InputKind kind, int x, int y) {
        game.apply(Input.atCell(100L * game.inputs().size(), kind, x, y));
    }

    private Loss loseBy(int x, int y, int... flags) {
        play(InputKind.KEY_OPEN, 0, 0);
        Arrays.stream(flags).forEach(flag -> play(InputKind.KEY_MARK, SIZE.x(flag), SIZE.y(flag)));
        assertEquals(Optional.empty(), Loss.of(game.recording(), () -> false));
        play(InputKind.KEY_OPEN, x, y);
        return Loss.of(game.recording(), () -> false).orElseThrow();
    }

    private static Hint warning(Loss loss) {
        return loss.warning((Odds.Proven) Odds.of(loss.before(), () -> false), () -> false)
                .orElseThrow();
    }

    @Test
    void aChordOnAWrongFlagBlamesTheFlagAndShowsHowToHaveKnown() {
        Loss loss = loseBy(5, 4, SIZE.cell(6, 5));
        assertEquals(List.of(SIZE.cell(6, 5)), loss.wrongFlags());
        assertEquals(
                "The flag at (6,5) was wrong, so opening the cells around the 1 at (5,4) hit a mine.",
                loss.blame().text(SIZE));
        Hint warning = warning(loss);
        assertEquals(List.of(SIZE.cell(6, 5), Hint.Kind.SAFE), List.of(warning.cell(), warning.kind()));
    }

    @Test
    void aClickBesideANumberThatAWrongFlagSeemedToFinishBlamesTheFlagToo() {
        assertEquals(
                "The flag at (6,5) was wrong, so the 1 at (5,4) only looked finished.",
                loseBy(5, 5, SIZE.cell(6, 5)).blame().text(SIZE));
    }

    @Test
    void aWrongFlagElsewhereIsNotBlamed() {
        Loss loss = loseBy(0, 6, SIZE.cell(6, 5));
        assertEquals(Explanation.NONE, loss.blame());
        Hint warning = warning(loss);
        assertEquals(List.of(SIZE.cell(0, 6), Hint.Kind.MINE), List.of(warning.cell(), warning.kind()));
    }
}
