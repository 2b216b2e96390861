package minesweeper.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Rules;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabView;
import minesweeper.session.tabs.board.Playing;
import org.junit.jupiter.api.Test;

class ShapedSessionTest {
    private final World world = new World();

    private static Minefield mines(Shape shape) {
        return Minefield.of(new BoardSize(7, 6, 0, shape), 3, 9, 16, 30, 33, 41);
    }

    private static void openAllSafeCells(GameSession session, Minefield mines) {
        IntStream.range(0, mines.size().cells())
                .filter(cell -> !mines.isMine(cell))
                .forEach(session::open);
    }

    @Test
    void aRaceOnAnyShapeStartsOnItsCellAndGoesOnAfterAKill() {
        for (Shape shape : Shapes.all()) {
            Minefield mines = mines(shape);
            GameSession rival = world.start(SessionState.given(mines, 10, Rules.CLASSIC));
            openAllSafeCells(rival, mines);
            Challenge.Race race = Challenge.Race.against(rival.replay().orElseThrow());
            assertEquals(mines, race.otherGame().orElseThrow().recording().minefield());

            GameSession session = world.start(SessionState.challenge(mines, 10, Rules.CLASSIC, race));
            session.open(41);
            assertEquals(10, session.game().startCell(), shape.id());
            Playing tab = new Playing(session.state(), LevelChoice.custom(NamedLevel.of(mines.size())));
            Playing back = TabSnapshots.restore(TabSnapshots.take("a", 1, tab, TabView.USUAL, false), Playing::read)
                    .content();
            assertEquals(tab.choice(), back.choice());
            assertEquals(session.game().position(), back.state().game().position());
        }
    }

    @Test
    void automaticFlagsLandOnMinesOnAnyShape() {
        world.options = new PlayOptions(false, true, false, 0, PlayOptions.NextGameClick.NONE);
        for (Shape shape : Shapes.all()) {
            Minefield mines = mines(shape);
            GameSession session = world.start(SessionState.given(mines, 0, Rules.CLASSIC));
            openAllSafeCells(session, mines);
            Game game = session.game();
            assertTrue(game.status().isWon(), shape.id());
            List<Input> flags = game.inputs().stream()
                    .filter(input -> input.kind() == InputKind.KEY_MARK)
                    .toList();
            assertFalse(flags.isEmpty(), shape.id());
            assertTrue(flags.stream().allMatch(flag -> mines.isMine(game.cellAt(flag))), shape.id());
        }
    }

    @Test
    void theStandardLevelsOfEveryShapeHaveTheClassicTimeLimit() {
        Shapes.all().stream()
                .flatMap(shape -> shape.levels().stream())
                .forEach(size -> assertEquals(999, NamedLevel.of(size).timeLimit(), size::toString));
    }
}
