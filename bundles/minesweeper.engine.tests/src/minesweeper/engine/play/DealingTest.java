package minesweeper.engine.play;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class DealingTest {
    @Test
    void aPlainDealingIsStoredAsItsIdAsInTheFirstRelease() {
        assertEquals("no-guess", Dealing.NO_GUESS.encode());
        assertEquals(new Dealing("org.example;odd=1"), Dealing.decode("org.example;odd=1"));
    }

    @Test
    void gradeAndGuessesAreStoredBesideTheId() {
        Dealing both = Dealing.graded(Grade.EVIL).with(Guesses.STRICT);
        assertEquals("no-guess;grade=evil;guesses=strict", both.encode());
        for (Guesses guesses : Guesses.values()) {
            assertEquals(
                    Dealing.SAFE.with(guesses),
                    Dealing.decode(Dealing.SAFE.with(guesses).encode()));
            for (Grade grade : Grade.values()) {
                Dealing dealing = Dealing.graded(grade).with(guesses);
                assertEquals(dealing, Dealing.decode(dealing.encode()));
            }
        }
    }
}
