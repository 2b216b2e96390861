package minesweeper.engine.stats;

import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import org.eclipse.jdt.annotation.Nullable;

/** Every figure of a game. The keys are those of the command line and the names are the database's columns. */
public enum Measure implements Figure {
    TIME_MS("timeMs", Form.MILLISECONDS, always(GameStats::timeMs)),
    BBBV("bbbv", BoardStats::bbbv),
    BBBV_SOLVED("bbbvSolved", Form.COUNT, always(GameStats::bbbvSolved)),
    BBBV_PER_SECOND("bbbvPerSecond", Form.TWO_PLACES, GameStats::bbbvPerSecond),
    EFFICIENCY("efficiency", Form.SHARE, GameStats::efficiency),
    CLICKS("clicks", Form.COUNT, always(game -> game.clicks().total())),
    LEFT_CLICKS("left", Form.COUNT, always(game -> game.clicks().left())),
    RIGHT_CLICKS("right", Form.COUNT, always(game -> game.clicks().right())),
    CHORDS("double", Form.COUNT, always(game -> game.clicks().chords())),
    EFFECTIVE_CLICKS("ce", Form.COUNT, always(game -> game.clicks().effective())),
    CORRECTNESS("correctness", Form.SHARE, GameStats::correctness),
    THROUGHPUT("throughput", Form.TWO_PLACES, GameStats::throughput),
    ESTIMATED_TIME("estimatedSeconds", Form.TWO_PLACES, GameStats::estimatedSeconds),
    RQP("rqp", Form.TWO_PLACES, GameStats::rqp),
    QG("qg", Form.THREE_PLACES, GameStats::qg),
    STNB("stnb", Form.TWO_PLACES, GameStats::stnb),
    ZINI("zini", BoardStats::zini),
    OPENINGS("openings", BoardStats::openings),
    ISLANDS("islands", BoardStats::islands),
    PATH("path", Form.ONE_PLACE, always(GameStats::path)),
    CLICKS_PER_SECOND("clicksPerSecond", Form.TWO_PLACES, GameStats::clicksPerSecond),
    FLAGS(
            "flags",
            Form.COUNT,
            game -> game.flags() == GameStats.UNKNOWN ? OptionalDouble.empty() : OptionalDouble.of(game.flags()));

    private enum Form {
        COUNT,
        MILLISECONDS,
        SHARE,
        ONE_PLACE,
        TWO_PLACES,
        THREE_PLACES
    }

    private static final Texts TEXTS = Texts.of(Measure.class);

    private final String key;
    private final Form form;
    private final Function<GameStats, OptionalDouble> ofGame;
    private final @Nullable ToDoubleFunction<BoardStats> ofBoard;

    Measure(String key, Form form, Function<GameStats, OptionalDouble> ofGame) {
        this.key = key;
        this.form = form;
        this.ofGame = ofGame;
        ofBoard = null;
    }

    Measure(String key, ToDoubleFunction<BoardStats> ofBoard) {
        this.key = key;
        form = Form.COUNT;
        ofGame = always(game -> ofBoard.applyAsDouble(game.board()));
        this.ofBoard = ofBoard;
    }

    private static Function<GameStats, OptionalDouble> always(ToDoubleFunction<GameStats> figure) {
        return game -> OptionalDouble.of(figure.applyAsDouble(game));
    }

    public String key() {
        return key;
    }

    @Override
    public String title() {
        return TEXTS.get(key);
    }

    @Override
    public String meaning() {
        return TEXTS.get(key + ".meaning");
    }

    @Override
    public OptionalDouble of(GameStats game) {
        return ofGame.apply(game);
    }

    /** Returns the value, or nothing if it takes a game. */
    public OptionalDouble of(BoardStats board) {
        ToDoubleFunction<BoardStats> figure = ofBoard;
        return figure == null ? OptionalDouble.empty() : OptionalDouble.of(figure.applyAsDouble(board));
    }

    /** Tells whether its values are whole numbers. */
    public boolean isWhole() {
        return form == Form.COUNT || form == Form.MILLISECONDS;
    }

    /** Writes a value for the player: a time in seconds, and a share in percent. */
    @Override
    public String format(double value) {
        return switch (form) {
            case COUNT -> Long.toString((long) value);
            case MILLISECONDS -> Numerals.seconds((long) value);
            case SHARE -> Numerals.percent(value);
            case ONE_PLACE -> Numerals.decimal(value, 1);
            case TWO_PLACES -> Numerals.decimal(value, 2);
            case THREE_PLACES -> Numerals.decimal(value, 3);
        };
    }

    @Override
    public boolean isHiddenInPlay() {
        return switch (this) {
            case TIME_MS, CLICKS, LEFT_CLICKS, RIGHT_CLICKS, CHORDS, CLICKS_PER_SECOND, FLAGS, PATH -> false;
            default -> true;
        };
    }
}
