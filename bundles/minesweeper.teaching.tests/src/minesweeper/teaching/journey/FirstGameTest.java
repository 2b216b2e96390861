package minesweeper.teaching.journey;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.Position;
import minesweeper.solver.Odds;
import minesweeper.teaching.journey.FirstGame.Step;
import org.junit.jupiter.api.Test;

class FirstGameTest {
    @Test
    void whereverTheFirstClickIsAnAreaOpensAndEveryWordHolds() {
        for (int first = 0; first < 36; first++) {
            FirstGame game = new FirstGame();
            game.open(first);
            assertEquals(0, game.position().value(first));
            assertFalse(game.canGoOn());
            cells().forEach(game::point);
            game.next();

            assertEquals(1, game.position().value(game.lit()));
            assertEquals(
                    List.of(true), coveredAroundLit(game).map(game::showsMine).toList());
            game.next();

            assertEquals(1, game.position().value(game.lit()));
            assertEquals(
                    List.of(game.wanted()),
                    coveredAroundLit(game).filter(cell -> !game.showsMine(cell)).toList());
            game.open(game.wanted());

            assertEquals(Step.WIN, game.step());
            Odds.Proven odds = (Odds.Proven) Odds.of(game.position(), () -> false);
            for (int mine : odds.mineCells()) {
                game.open(mine);
                assertEquals(List.of(mine), coveredAroundLit(game).toList());
            }
            Arrays.stream(odds.safeCells())
                    .filter(cell -> !game.position().isOpen(cell))
                    .forEach(game::open);
            assertEquals(Step.WON, game.step());
        }
    }

    @Test
    void nothingOpensWhileTheNumbersAreBeingExplained() {
        FirstGame game = new FirstGame();
        game.open(0);
        Position opened = game.position();
        cells().filter(cell -> !opened.isOpen(cell)).forEach(game::open);
        game.next();
        assertEquals(opened, game.position());
        assertEquals(Step.POINT, game.step());
        assertTrue(game.words().endsWith("First point at a number, and then press Next."), game.words());
    }

    private static Stream<Integer> coveredAroundLit(FirstGame game) {
        Position position = game.position();
        return cells().filter(cell -> !position.isOpen(cell) && position.size().isNear(cell, game.lit()))
                .boxed();
    }

    private static IntStream cells() {
        return IntStream.range(0, 36);
    }
}
