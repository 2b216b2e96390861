package minesweeper.coach;

import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/**
 * What a finding cost: time, or a share of the chance of winning.
 *
 * @param millis the time lost. For a risk it is that share of the whole game's time
 * @param chance the share of the chance of winning that was given up: 1 for a mistake that lost, 0 for lost time
 */
public record Price(long millis, double chance) {
    static final Price NOTHING = new Price(0, 0);

    private static final Texts TEXTS = Texts.of(Price.class);

    /** Anything less would read as 0.0 s. */
    private static final long LEAST_SHOWN_MS = 50;

    static Price ofTime(long millis) {
        return new Price(millis, 0);
    }

    static Price ofChance(double chance, long gameMs) {
        return new Price(Math.round(chance * gameMs), chance);
    }

    public boolean isNothing() {
        return millis == 0 && chance == 0;
    }

    /** Returns a few words for people, or none if there was no cost. */
    public String label() {
        if (chance > 0) {
            return chance == 1 ? TEXTS.get("price.game") : TEXTS.get("price.chance", Words.percent(chance));
        }
        if (millis < LEAST_SHOWN_MS) {
            return isNothing() ? "" : TEXTS.get("price.instant");
        }
        return TEXTS.get("price.time", Words.seconds(millis));
    }
}
