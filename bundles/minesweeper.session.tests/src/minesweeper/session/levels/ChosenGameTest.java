package minesweeper.session.levels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Guesses;
import org.junit.jupiter.api.Test;

class ChosenGameTest {
    private static final NamedLevel EVIL =
            NamedLevel.of(new BoardSize(30, 20, 130)).withDealing(Dealing.graded(Grade.EVIL));

    @Test
    void aLevelWithoutABoardTypeMakesTheChosenOneTheUsualOne() {
        NamedLevel expert = NamedLevel.of(BoardSize.EXPERT);
        ChosenGame game = new ChosenGame(expert, true, Dealing.OPENING.with(Guesses.FAIR));
        assertEquals(LevelChoice.listed(expert), game.choice());
        assertEquals(Optional.of(Dealing.OPENING), game.usualDealing());
    }

    @Test
    void aLevelsOwnBoardTypeIsOverruledForOneTabAndNeverBecomesTheUsualOne() {
        ChosenGame asItIs =
                new ChosenGame(EVIL, true, Dealing.graded(Grade.EVIL).with(Guesses.STRICT));
        assertEquals(LevelChoice.listed(EVIL), asItIs.choice());
        assertEquals(Optional.empty(), asItIs.usualDealing());
        assertEquals(
                Dealing.OPENING,
                new ChosenGame(EVIL, true, Dealing.OPENING)
                        .choice()
                        .level(List.of(EVIL), Dealing.SAFE)
                        .dealing());
    }
}
