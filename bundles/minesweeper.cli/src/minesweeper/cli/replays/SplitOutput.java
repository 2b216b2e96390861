package minesweeper.cli.replays;

import java.math.BigDecimal;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import minesweeper.cli.output.Json;
import minesweeper.coach.time.Part;
import minesweeper.engine.text.Texts;
import minesweeper.solver.hints.Words;

/** The parts of a game's time, for programs and for people. */
final class SplitOutput {
    private SplitOutput() {}

    /** Whole milliseconds are written as whole numbers, and a mean to a thousandth. */
    static Number number(double value) {
        BigDecimal rounded = BigDecimal.valueOf(Math.round(value * 1000), 3).stripTrailingZeros();
        return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
    }

    static Json parts(ToDoubleFunction<Part> ms) {
        Json parts = new Json();
        Stream.of(Part.values()).forEach(part -> parts.put(part.id(), number(ms.applyAsDouble(part))));
        return parts;
    }

    static String seconds(double ms) {
        return Texts.of(SplitOutput.class).get("seconds", Words.seconds(Math.round(ms)));
    }
}
