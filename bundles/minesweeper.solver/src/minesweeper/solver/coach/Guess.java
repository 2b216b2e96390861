package minesweeper.solver.coach;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.play.Ruling;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.Start;
import minesweeper.solver.Strategy;
import minesweeper.solver.coach.Finding.Kind;
import minesweeper.solver.hints.Hints;
import minesweeper.solver.hints.Numbers;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Patterns;
import minesweeper.solver.hints.Words;

/**
 * The opening of a cell that was not provably safe, beside what could have been done.
 *
 * @param better a safe cell, or the best guess, or the same cell if it was about as good
 * @param missed the reasoning that would have avoided the guess, or {@link Pattern#GUESS}
 * @param ruling what the game's rule for guesses made of it
 */
record Guess(int cell, double risk, int better, double betterRisk, Pattern missed, Ruling ruling) {
    private static final Texts TEXTS = new Texts(Guess.class);

    // A guess is poor if it is riskier than the best by both this margin and this factor.
    private static final double POOR_MARGIN = 0.1;
    private static final double POOR_FACTOR = 1.5;

    private static final int SAFE_CELLS_TO_COMPARE = 24;

    Guess(int cell, double risk, int better, double betterRisk, Pattern missed) {
        this(cell, risk, better, betterRisk, missed, Ruling.CHANCE);
    }

    static Guess judge(Position position, Odds.Exact odds, int cell, BooleanSupplier cancelled) {
        double risk = odds.probability(cell);
        Numbers numbers = new Numbers(position);
        int[] safe = numbers.nearestFirst(odds.safeCells(), cell);
        if (safe.length > 0) {
            Guess guess = beside(numbers, safe, cell, risk);
            if (guess.missed != Pattern.GUESS) {
                return guess;
            }
            var hint = Hints.simplest(position, odds, safe, cancelled);
            return new Guess(cell, risk, hint.cell(), 0, hint.pattern());
        }
        int best = risk < POOR_MARGIN
                ? cell
                : Strategy.choose(position, Start.SAFE, cancelled).orElse(cell);
        double bestRisk = odds.probability(best);
        boolean poor = risk >= bestRisk + POOR_MARGIN && risk >= bestRisk * POOR_FACTOR;
        return new Guess(cell, risk, poor ? best : cell, poor ? bestRisk : risk, Pattern.GUESS);
    }

    /** Sets the guess beside the safe cell that is easiest to see, if the numbers near it show one. */
    private static Guess beside(Numbers numbers, int[] safe, int cell, double risk) {
        Guess easiest = new Guess(cell, risk, cell, risk, Pattern.GUESS);
        for (int other : Arrays.copyOf(safe, Math.min(safe.length, SAFE_CELLS_TO_COMPARE))) {
            Pattern pattern = Patterns.near(numbers, other).orElse(Pattern.GUESS);
            if (pattern.compareTo(easiest.missed) < 0) {
                easiest = new Guess(cell, risk, other, 0, pattern);
            }
            if (pattern == Pattern.ONE_NUMBER) {
                break;
            }
        }
        return easiest;
    }

    /** Takes in a ruling, unless the game went otherwise: another program may draw the lines elsewhere. */
    Guess ruled(Ruling given, boolean lost) {
        return given.forgives() == lost ? this : new Guess(cell, risk, better, betterRisk, missed, given);
    }

    /** A guess that was forgiven cost nothing, so it is no mistake. */
    boolean isMistake() {
        return !ruling.forgives() && kind() != Kind.FORCED_GUESS;
    }

    Kind kind() {
        if (missed != Pattern.GUESS) {
            return Kind.NEEDLESS_GUESS;
        }
        return better == cell ? Kind.FORCED_GUESS : Kind.POOR_GUESS;
    }

    OptionalInt betterCell() {
        return better == cell ? OptionalInt.empty() : OptionalInt.of(better);
    }

    String text(BoardSize size, boolean lost) {
        if (ruling == Ruling.IMPOSSIBLE) {
            return TEXTS.get("impossibleChord");
        }
        String outcome = lost ? "lost" : "survived";
        String what = risk == 1
                ? TEXTS.get("certainMine")
                : TEXTS.get(ruling == Ruling.PUNISHED ? "punished" : outcome, Words.percent(risk));
        String instead =
                TEXTS.get(kind().id(), Words.place(size, better), Words.percent(betterRisk), Coach.reasoning(missed));
        return Words.sentences(List.of(what, instead));
    }
}
