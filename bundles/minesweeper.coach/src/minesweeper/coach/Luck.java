package minesweeper.coach;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/**
 * How lucky a game was.
 *
 * @param guesses the moves that chance decided, those of the opening and one that lost included
 * @param chance of surviving them all
 * @param estimated some of their odds were not counted
 */
public record Luck(int guesses, double chance, boolean estimated) {
    private static final Texts TEXTS = Texts.of(Luck.class);

    static Luck of(List<Turn> turns) {
        int guesses = 0;
        double chance = 1;
        boolean estimated = false;
        for (Turn turn : turns) {
            Optional<Guess> gamble = turn.meantGuess().filter(Guess::isGamble);
            if (gamble.isPresent()) {
                guesses++;
                // However many guesses there are, surviving them was not impossible.
                chance = Math.max(Double.MIN_NORMAL, chance * (1 - gamble.get().risk()));
                estimated |= turn.estimated();
            }
        }
        return new Luck(guesses, chance, estimated);
    }

    public String text() {
        if (guesses == 0) {
            return TEXTS.get("luck.none");
        }

        return TEXTS.get(estimated ? "luck.estimated" : "luck.counted", Words.percent(chance), guesses);
    }
}
