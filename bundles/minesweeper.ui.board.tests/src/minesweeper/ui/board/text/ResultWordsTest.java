package minesweeper.ui.board.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.session.levels.NamedLevel;
import org.junit.jupiter.api.Test;

class ResultWordsTest {
    @Test
    void aPlainTimeIsWhatTheClockShowed() {
        assertEquals(
                List.of("0", "0.4", "1", "22"),
                Stream.of(0, 480, 1000, 22_940)
                        .map(ms -> Wording.seconds(ms, false))
                        .toList());
        assertEquals("22.040", Wording.seconds(22_040, true));
    }

    @Test
    void aWinIsOneSentenceWhateverTheLevelIsCalled() {
        var size = new BoardSize(10, 10, 24);
        assertEquals("You won Beginner in 22 s", Wording.won(NamedLevel.of(BoardSize.BEGINNER), "22"));
        assertEquals("You won the 10×10/24 board in 22 s", Wording.won(NamedLevel.of(size), "22"));
        assertEquals(
                "You won the level \"Coffee\" in 22 s", Wording.won(new NamedLevel("Coffee", size, 99, null), "22"));
    }
}
