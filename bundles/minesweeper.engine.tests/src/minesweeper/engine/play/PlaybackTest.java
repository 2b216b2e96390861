package minesweeper.engine.play;

import static minesweeper.engine.play.Rules.CLASSIC;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PlaybackTest {
    private final Playback playback = new Playback(new Table(CLASSIC, "*.*..")
            .after(60_000)
            .click(1, 0)
            .rightClick(0, 0)
            .click(1, 0)
            .click(2, 0)
            .game
            .recording());

    private String picture() {
        return Table.picture(playback.game());
    }

    @Test
    void itBeginsJustBeforeTheFirstOpenedCell() {
        assertEquals("#####", picture());
        assertEquals(59_700, playback.beginMs());
    }

    @Test
    void seekingShowsEveryInputUpToAMomentInEitherDirection() {
        assertTrue(playback.seek(Long.MAX_VALUE));
        assertEquals("F2!##", picture());
        assertTrue(playback.seek(60_299));
        assertEquals("#2###", picture());
        assertFalse(playback.seek(60_200));
    }

    @Test
    void aStepIsAClickThatChangedTheBoard() {
        playback.stepForward();
        playback.stepForward();
        assertEquals("F2###", picture());
        playback.stepForward();
        assertTrue(playback.isAtEnd());
        playback.stepBack();
        playback.stepBack();
        assertEquals("#2###", picture());
    }

    @Test
    void playingOnFromTheEndStartsBeforeTheLastClick() {
        playback.seek(playback.endMs());
        assertEquals("F2###", Table.picture(playback.playableCopy()));
    }

    @Test
    void playingOnHoldsNoButton() {
        playback.seekBefore(7);
        assertEquals("F2_##", picture());
        assertFalse(playback.playableCopy().isButtonHeld());
    }
}
