package minesweeper.formats.boards;

import java.util.List;
import java.util.Optional;
import minesweeper.engine.BoardSize;
import minesweeper.formats.boards.TableLine.Word;

/**
 * A line that may name a table's columns.
 *
 * @param cornered whether it has another word at an end, above the rows' labels
 */
record ColumnLabels(TableLine line, List<Word> words, Labels labels, boolean cornered) {
    static Optional<ColumnLabels> in(TableLine line) {
        List<Word> words = line.words();
        int count = words.size();
        if (count == 0) {
            return Optional.empty();
        }
        return of(line, words, false)
                .or(() -> count == 1 && line.width() <= BoardSize.MAX_SIDE
                        ? of(line, line.signs(), false)
                        : Optional.empty())
                .or(() -> of(line, words.subList(1, count), true))
                .or(() -> of(line, words.subList(0, count - 1), true))
                .or(() -> count > 2 ? of(line, words.subList(1, count - 1), true) : Optional.empty());
    }

    private static Optional<ColumnLabels> of(TableLine line, List<Word> words, boolean cornered) {
        return Labels.of(words.stream().map(Word::text).toList())
                .map(labels -> new ColumnLabels(line, words, labels, cornered));
    }

    boolean areSure() {
        return !cornered && labels.areSure();
    }

    /** Tells whether they start again after 9, so that a line of tens may be above them. */
    boolean lackTens() {
        return labels.highest() >= 10 && words.get(words.size() - 1).text().matches("\\d");
    }
}
