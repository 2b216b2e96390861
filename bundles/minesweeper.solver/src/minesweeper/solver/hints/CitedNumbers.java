package minesweeper.solver.hints;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import minesweeper.engine.text.Texts;

/**
 * The numbers that a sentence rests on. Such a sentence takes their count, the names of their cells and what the first
 * one shows, and then its own arguments. It has a variant for when there are too many to name.
 */
final class CitedNumbers {
    private static final Texts TEXTS = Texts.of(CitedNumbers.class);

    /** Nobody would read more names than these. */
    private static final int MOST_NAMES = 8;

    private final int count;
    private final String places;
    private final int firstShown;

    CitedNumbers(Clues numbers, List<Integer> cells, IntFunction<String> names) {
        count = cells.size();
        places = count > MOST_NAMES ? "" : Words.list(cells, names);
        firstShown = numbers.shown(cells.get(0));
    }

    String sentence(String key, Object... more) {
        Object[] arguments = Stream.concat(Stream.<Object>of(count, places, firstShown), Stream.of(more))
                .toArray();
        return TEXTS.get(count > MOST_NAMES ? key + ".many" : key, arguments);
    }
}
