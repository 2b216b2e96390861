package minesweeper.store.games;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.store.Games;
import minesweeper.store.StoreException;
import minesweeper.store.WithStore;
import org.junit.jupiter.api.Test;

class EarlyLossTest extends WithStore {
    /** Seven numbers with a mine between each two. */
    private static final Minefield ROW = Minefield.of(13, 1, 1, 3, 5, 7, 9, 11);

    private long play(long timeMs, int... columns) throws StoreException {
        Recording recording = new Recording(ROW, Rules.CLASSIC, Input.CELL_SIZE, Games.clicks(timeMs, columns));
        return store.add(new Replay(recording, Dealing.SAFE, "Ada", Games.NOON, false));
    }

    @Test
    void aLossIsEarlyOnlyIfLittleTimeHasPassedAndLittleIsSolved() throws StoreException {
        long early = play(899, 0, 2, 1);
        long late = play(900, 0, 2, 1);
        long far = play(800, 0, 2, 4, 1);
        long won = play(900, 0, 2, 4, 6, 8, 10, 12);
        assertEquals(List.of(early), store.ids(Filter.ALL.lostEarly(true), Order.ID));
        assertEquals(List.of(late, far, won), store.ids(Filter.ALL.lostEarly(false), Order.ID));
        assertEquals(
                List.of(true, false, false, false),
                Games.all(store).stream().map(StoredGame::lostEarly).toList());
    }
}
