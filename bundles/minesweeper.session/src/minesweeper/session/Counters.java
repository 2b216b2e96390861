package minesweeper.session;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.stats.Figure;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;

/** The rows of the counters. During play, those that would give something away have no value. */
public final class Counters {
    /** The keys of the measures that are shown until the player chooses. */
    public static final List<String> USUAL = Stream.of(
                    Measure.TIME_MS,
                    Measure.BBBV_SOLVED,
                    Measure.BBBV_PER_SECOND,
                    Measure.ESTIMATED_TIME,
                    Measure.LEFT_CLICKS,
                    Measure.RIGHT_CLICKS,
                    Measure.CHORDS,
                    Measure.CLICKS_PER_SECOND,
                    Measure.FLAGS,
                    Measure.PATH,
                    Measure.EFFICIENCY,
                    Measure.CORRECTNESS,
                    Measure.THROUGHPUT,
                    Measure.OPENINGS,
                    Measure.ISLANDS,
                    Measure.ZINI,
                    Measure.STNB,
                    Measure.RQP)
            .map(Measure::key)
            .toList();

    private static final String UNDEFINED = "–";

    private Counters() {}

    public static String title(Figure figure) {
        return (figure == Measure.BBBV_SOLVED ? Measure.BBBV : figure).title();
    }

    /** Returns a value for each figure of a game that is being played. */
    public static List<String> inPlay(List<Figure> figures, GameStats game) {
        return values(figures, game, game.status().isOver());
    }

    public static List<String> inReplay(List<Figure> figures, GameStats game) {
        return values(figures, game, true);
    }

    private static List<String> values(List<Figure> figures, GameStats game, boolean revealed) {
        // A game that is over at once may not have been measured yet.
        boolean known = revealed && game.board().bbbv() > 0;
        return figures.stream()
                .map(figure -> known || !figure.isHiddenInPlay() ? value(figure, game) : "")
                .toList();
    }

    private static String value(Figure figure, GameStats game) {
        String value = figure.format(game, UNDEFINED);
        return figure == Measure.BBBV_SOLVED ? value + "/" + game.board().bbbv() : value;
    }
}
