package minesweeper.cli.positions;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minesweeper.cli.command.FilesCommand;
import minesweeper.cli.output.Json;
import minesweeper.cli.output.Terminal;
import minesweeper.cli.output.TextTable;
import minesweeper.cli.output.ValueWords;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.engine.Tiling;
import minesweeper.engine.text.Texts;
import minesweeper.solver.Odds;
import minesweeper.solver.hints.Hint;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What the solver makes of a position.
 *
 * @param unconfirmed the cells that are certain only if a picture's doubted cells were read right
 */
record Analysis(
        Position position, Odds.Proven odds, OptionalInt best, Optional<Hint> hint, long micros, BitSet unconfirmed)
        implements FilesCommand.Answer {
    private static final Texts TEXTS = Texts.of(Analysis.class);

    /** So many cells are listed for people; the map shows them all. */
    private static final int LISTED_CELLS = 20;

    /** The characters that a cell takes in the map. */
    private static final int COLUMN = 4;

    @Override
    public void addTo(Json object) {
        BoardSize size = position.size();
        object.put("safe", cells(odds.safeCells()))
                .put("mines", cells(odds.mineCells()))
                .put("best", best.isEmpty() ? null : Json.cell(size, best.getAsInt()))
                .put("complete", odds instanceof Odds.Exact)
                .put("probabilities", odds instanceof Odds.Exact exact ? probabilities(exact) : null)
                .put("hint", hint.isEmpty() ? null : json(hint.get()))
                .put("micros", micros);
    }

    private Iterable<?> cells(int[] cells) {
        return lazily(cells.length, i -> Json.cell(position.size(), cells[i]));
    }

    private Iterable<?> probabilities(Odds.Exact exact) {
        BoardSize size = position.size();
        return lazily(
                size.height(),
                y -> lazily(size.width(), x -> {
                    int cell = size.cell(x, y);
                    return position.isOpen(cell) ? null : exact.probability(cell);
                }));
    }

    /** A million cells are written without being held as objects. */
    private static Iterable<?> lazily(int count, IntFunction<@Nullable Object> item) {
        Iterable<@Nullable Object> items =
                () -> IntStream.range(0, count).mapToObj(item).iterator();
        return items;
    }

    private Json json(Hint advice) {
        return new Json()
                .put("cell", Json.cell(position.size(), advice.cell()))
                .put("kind", advice.kind().name().toLowerCase(Locale.ROOT))
                .put(
                        "because",
                        cells(advice.because().stream()
                                .mapToInt(Integer::intValue)
                                .toArray()))
                .put("text", advice.text())
                .put("pattern", advice.pattern().id())
                .put("usesMineCount", advice.usesMineCount());
    }

    @Override
    public void print(Terminal terminal) {
        BoardSize size = position.size();
        if (!size.isSquare()) {
            terminal.println("  "
                    + TEXTS.get(
                            "analysis.shape", size.shape().label(), size.shape().explanation()));
        }
        Tiling tiling = size.shape().tiling();
        int shift = COLUMN * tiling.oddRowShift() / tiling.stepsPerColumn();
        printRow(terminal, "", 0, String::valueOf);
        for (int y = 0; y < size.height(); y++) {
            int rowStart = size.cell(0, y);
            printRow(terminal, String.valueOf(y), y % 2 * shift, x -> symbol(rowStart + x));
        }
        terminal.println("  " + TEXTS.get(odds instanceof Odds.Exact ? "analysis.legend" : "analysis.incomplete"));
        new TextTable("<<")
                .add(TEXTS.get("analysis.safe"), list(confirmed(odds.safeCells())))
                .add(TEXTS.get("analysis.mines"), list(confirmed(odds.mineCells())))
                .add(TEXTS.get("analysis.best"), list(best.stream().toArray()))
                .add(
                        TEXTS.get("analysis.hint"),
                        hint.isEmpty() ? ValueWords.NO_VALUE : hint.get().text())
                .print(terminal, "  ");
        if (!unconfirmed.isEmpty()) {
            terminal.println("  "
                    + TEXTS.get(
                            "analysis.unconfirmed", list(unconfirmed.stream().toArray())));
        }
    }

    private int[] confirmed(int[] cells) {
        return Arrays.stream(cells).filter(cell -> !unconfirmed.get(cell)).toArray();
    }

    Iterable<?> unconfirmedCells() {
        return cells(unconfirmed.stream().toArray());
    }

    private void printRow(Terminal terminal, String label, int indent, IntFunction<String> column) {
        StringBuilder line = new StringBuilder(padded(label))
                .append(label.isEmpty() ? "  " : " |")
                .append(" ".repeat(indent));
        for (int x = 0; x < position.size().width(); x++) {
            line.append(padded(column.apply(x)));
        }
        terminal.println(line.toString());
    }

    private static String padded(String text) {
        return " ".repeat(COLUMN - text.length()) + text;
    }

    private String symbol(int cell) {
        if (position.isOpen(cell)) {
            return position.value(cell) == 0 ? "." : String.valueOf(position.value(cell));
        }
        if (odds.isSafe(cell) || odds.isMine(cell)) {
            return (odds.isSafe(cell) ? "S" : "*") + (unconfirmed.get(cell) ? "?" : "");
        }
        // Rounding must not make a cell look certain.
        return odds instanceof Odds.Exact exact
                ? Math.max(1, Math.min(99, Math.round(100 * exact.probability(cell)))) + "%"
                : "?";
    }

    private String list(int[] cells) {
        return list(position.size(), cells);
    }

    static String list(BoardSize size, int[] cells) {
        String shown = Arrays.stream(cells)
                .limit(LISTED_CELLS)
                .mapToObj(cell -> ValueWords.cell(size, cell))
                .collect(Collectors.joining("  "));
        if (cells.length > LISTED_CELLS) {
            return TEXTS.get("andMore", shown, cells.length - LISTED_CELLS);
        }
        return cells.length == 0 ? ValueWords.NO_VALUE : shown;
    }
}
