package minesweeper.coach;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import minesweeper.coach.time.Moment;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Pattern;
import minesweeper.solver.hints.Words;

/**
 * A moment of a game that is worth a second look.
 *
 * @param brief names no cell, so it serves where no board is shown
 * @param cells every cell that it is about
 * @param pattern the reasoning that it names, which can be practised
 */
public record Finding(
        Moment moment,
        Kind kind,
        String brief,
        Optional<BetterMove> betterMove,
        List<Integer> cells,
        Optional<Pattern> pattern,
        Price price) {
    /** A finding on some clicks, which starts at the first. */
    static Finding of(List<Moment> clicks, Kind kind, String text, Price price) {
        List<Integer> cells = clicks.stream().map(Moment::cell).distinct().toList();
        return new Finding(clicks.get(0), kind, text, Optional.empty(), cells, Optional.empty(), price);
    }

    Finding naming(Optional<Pattern> named) {
        return new Finding(moment, kind, brief, betterMove, cells, named.filter(it -> it != Pattern.GUESS), price);
    }

    public enum Kind {
        /** A guess at a cell that proof alone would have settled. */
        NEEDLESS_GUESS,
        /** A guess much worse than the best one. */
        POOR_GUESS,
        /** A reasonable guess that could not be avoided. It is reported only if it lost. */
        FORCED_GUESS,
        WRONG_FLAG,
        WASTED_CLICKS,
        HESITATION,
        /** The scattered clicks that open a game, which are no mistake. */
        OPENING,
        /** Cells that were clicked one by one, where a chord would have saved clicks. */
        MISSED_CHORD,
        /** A release just past a safe cell, which is no guess. */
        SLIP;

        private static final Texts TEXTS = Texts.of(Finding.class);

        /** Returns the name for programs. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Returns the name for people. */
        public String label() {
            return TEXTS.get("kind." + id());
        }

        /** Tells whether the finding is about one click that took a chance, so that the odds bear on it. */
        public boolean isRisk() {
            return this == NEEDLESS_GUESS || this == POOR_GUESS || this == FORCED_GUESS || this == SLIP;
        }
    }

    /** Returns the words, with the better cell named by its column and row. */
    public String text() {
        return betterMove
                .map(move -> move.text().apply(Words.place(move.size(), move.cell())))
                .orElse(brief);
    }

    /** Returns the words, with the better cell named by the caller. */
    public String text(IntFunction<String> names) {
        return betterMove
                .map(move -> move.text().apply(names.apply(move.cell())))
                .orElse(brief);
    }

    /** Returns the cell that would have been the better move, if there was one. */
    public OptionalInt better() {
        return betterMove.stream().mapToInt(BetterMove::cell).findAny();
    }

    public long timeMs() {
        return moment.timeMs();
    }

    public int inputIndex() {
        return moment.inputIndex();
    }

    public int cell() {
        return moment.cell();
    }
}
