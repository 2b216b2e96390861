package minesweeper.teaching.clearing;

import java.util.Locale;
import java.util.function.ToDoubleFunction;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;

/** The figures of a round, in the order in which they are shown. */
public enum RoundFigure {
    SPEED(RoundScore::bbbvPerSecond),
    TIME(score -> score.timeMs() / 1000.0),
    BEAT(RoundScore::beatMs),
    PAUSES(score -> score.pausesMs() / 1000.0),
    LEFT_BEHIND(RoundScore::leftBehind),
    WASTED(RoundScore::wasted),
    SLIPS(RoundScore::slips),
    MINES(RoundScore::mines);

    private static final Texts TEXTS = Texts.of(RoundFigure.class);

    private final ToDoubleFunction<RoundScore> value;

    RoundFigure(ToDoubleFunction<RoundScore> value) {
        this.value = value;
    }

    public double of(RoundScore score) {
        return value.applyAsDouble(score);
    }

    public String title() {
        return TEXTS.get(key());
    }

    public String meaning() {
        return TEXTS.get(key() + ".meaning");
    }

    /** Writes a value or a mean of values, with its unit. A time drops its hundredths, as the clock does. */
    public String format(double number) {
        return switch (this) {
            case SPEED -> Numerals.decimal(number, 2);
            case TIME, PAUSES -> TEXTS.get("round.seconds", Numerals.decimal(Math.floor(number * 10) / 10, 1));
            case BEAT -> TEXTS.get("round.millis", Numerals.decimal(number, 0));
            default -> Numerals.decimal(number, number == Math.rint(number) ? 0 : 1);
        };
    }

    private String key() {
        return "round." + name().toLowerCase(Locale.ROOT);
    }
}
