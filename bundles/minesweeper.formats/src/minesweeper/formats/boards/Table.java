package minesweeper.formats.boards;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.boards.TableLine.Word;
import minesweeper.formats.parsing.Line;

/** A grid with labels at its rows or columns, or with ruled lines, as console games, spreadsheets and Markdown have it. */
final class Table {
    /** How many signs of a row may be no cells, as in "AB:". */
    private static final int MOST_IN_LABELS = 4;

    /** A row may be padded above and below, and ruled. */
    private static final int MOST_LINES = 5 * BoardSize.MAX_SIDE;

    private final List<TableLine> run;

    /** The lines that are not ruled, and in the end only the rows without their labels. */
    private List<TableLine> rows;

    private List<Word> columns = List.of();
    private boolean hasRowLabels;

    /** Whether the labels of the columns are above their cells. A copy often loses the first line's indent. */
    private boolean aligned;

    private Table(List<TableLine> run) {
        this.run = run;
        rows = run.stream().filter(line -> !line.isRule()).toList();
    }

    /** Leaves a grid with neither labels nor lines, and one of numbers only, to the other readers. */
    static List<GameFile> read(List<Line> given) throws FormatException {
        if (given.size() > MOST_LINES + Limits.MAX_HEADER_LINES
                || given.stream().anyMatch(line -> line.text().length() > Limits.MAX_LINE)) {
            return List.of();
        }
        List<TableLine> lines = given.stream().map(TableLine::of).toList();
        List<TableLine> run = withoutHeading(longestRun(lines));
        List<Line> rows = new Table(run).cells();
        if (rows.isEmpty()) {
            return List.of();
        }
        int first = lines.indexOf(run.get(0));
        int width = Mark.signs(rows.get(0).text()).length;
        for (int i = 0; i < lines.size(); i++) {
            TableLine line = lines.get(i);
            boolean outside = i < first - 1 || i >= first + run.size();
            if (outside && couldBeARow(line, width)) {
                throw line.line().fault("rowsApart");
            }
        }
        SideNotes.refuse(
                given, first > 0 && isTens(given.get(first - 1), run) ? first - 1 : first, first + run.size(), rows);
        List<Line> above = given.subList(0, first).stream()
                .filter(line -> !isTens(line, run))
                .toList();
        return List.of(TypedGrid.counted(rows, above, given));
    }

    private static boolean couldBeARow(TableLine line, int width) {
        int known = Mark.known(Mark.signs(line.text()));
        return !line.isLines()
                && line.width() >= width
                && line.width() - known <= MOST_IN_LABELS
                && line.couldBeInATable();
    }

    /** Tells whether the first line or two under our header are not plain rows of that board, but a table. */
    static boolean opensWith(List<Line> top, BoardSize size) {
        Line last = top.get(top.size() - 1);
        int[] signs = Mark.signs(last.text());
        boolean isRow = signs.length == size.width() && Mark.known(signs) == signs.length;
        if (isRow && last.indent() == 0) {
            return false;
        }
        return size.isSquare()
                        && ColumnLabels.in(TableLine.of(top.get(0)))
                                .filter(head -> head.labels().areSure())
                                .isPresent()
                || !isRow && isRuledOrLabelled(TableLine.of(last), size);
    }

    private static boolean isRuledOrLabelled(TableLine line, BoardSize size) {
        int spare = line.width() - size.width();
        boolean hasFirstLabel = line.words().size() > 1
                && line.words().get(0).text().matches("(?i)\\(?(0*+1?|a|" + size.height() + ")\\W?");
        return line.isRule()
                || line.isBoxed()
                || line.isLines() && spare > 1
                || line.hasBars() && spare < 0
                || hasFirstLabel && spare > 0 && size.isSquare();
    }

    /** Returns the plain rows of lines that are all one table, or nothing if they are none. */
    static List<Line> rowsOf(List<Line> lines) throws FormatException {
        return new Table(lines.stream().map(TableLine::of).toList()).cells();
    }

    private static List<TableLine> longestRun(List<TableLine> lines) {
        List<TableLine> longest = List.of();
        for (int start = 0, i = 0; i <= lines.size(); i++) {
            if (i == lines.size() || !lines.get(i).couldBeInATable()) {
                longest = i - start >= longest.size() ? lines.subList(start, i) : longest;
                start = i + 1;
            }
        }
        return longest;
    }

    /** A size or a mine count is made of digits, as a row may be. */
    private static List<TableLine> withoutHeading(List<TableLine> run) {
        List<TableLine> written =
                run.stream().filter(line -> !line.isLines()).limit(3).toList();
        int start = 0;
        for (int i = 0; i + 1 < written.size(); i++) {
            TableLine line = written.get(i);
            TableLine next = written.get(i + 1);
            boolean isNumbers = TypedGrid.isNumbers(line.line().text())
                    && line.width() != next.width()
                    && ColumnLabels.in(line)
                            .filter(found -> namesColumns(found, next))
                            .isEmpty();
            boolean isAboveLabels =
                    ColumnLabels.in(next).filter(ColumnLabels::areSure).isPresent();
            if (isNumbers && start == 0 && i == 0
                    || isAboveLabels && ColumnLabels.in(line).isEmpty()) {
                start = run.indexOf(line) + 1;
            }
        }
        return run.subList(start, run.size());
    }

    private static boolean namesColumns(ColumnLabels found, TableLine next) {
        return found.labels().lowest() <= 1 && (found.words().size() > 2 || next.width() > 2) && !found.cornered();
    }

    private static boolean isTens(Line line, List<TableLine> run) {
        return line.number() == run.get(0).line().number() - 1
                && line.text().matches("[0 ]*+1[\\d ]*+")
                && (line.indent() > run.get(0).line().indent() || line.text().startsWith("0"))
                && ColumnLabels.in(run.get(0)).filter(ColumnLabels::lackTens).isPresent();
    }

    private List<Line> cells() throws FormatException {
        if (rows.size() < 2) {
            return List.of();
        }
        dropLabels();
        boolean ruled = hasRowLabels || dropRulings();
        TableCells cells = new TableCells(rows, columns, aligned);
        boolean isTable = ruled || !columns.isEmpty() || cells.hasEmptyBoxes();
        return isTable && !rows.isEmpty() && !cells.areAllNumbers() ? cells.plain() : List.of();
    }

    /** Returns whether there were any but the underline of a title, which a plain grid may have too. */
    private boolean dropRulings() throws FormatException {
        int before = rows.size();
        rows = Rulings.dropped(rows, run, !columns.isEmpty());
        return rows.size() < before && rows.stream().anyMatch(TableLine::hasBars)
                || run.stream()
                        .anyMatch(line ->
                                line.isBoxed() || line.isRule() && !line.text().matches("[=~\\s]++"))
                || Rulings.areBetween(rows, run);
    }

    /** What looks like labels above or below is a row, unless it or the labels at the sides say otherwise. */
    private void dropLabels() throws FormatException {
        List<TableLine> all = rows;
        List<TableLine> written = written(all);
        if (written.isEmpty()) {
            return;
        }
        Optional<ColumnLabels> top = ColumnLabels.in(written.get(0));
        Optional<ColumnLabels> bottom = ColumnLabels.in(written.get(written.size() - 1));
        for (List<ColumnLabels> ends : List.of(
                Stream.concat(top.stream(), bottom.stream()).toList(),
                top.stream().toList(),
                bottom.stream().toList())) {
            if (!ends.isEmpty() && dropLabels(all, ends)) {
                return;
            }
        }
        dropLabels(all, List.of());
        for (ColumnLabels end : Stream.concat(top.stream(), bottom.stream()).toList()) {
            boolean isHead = end.labels().lowest() <= 1 && Rulings.setApart(end.line(), run);
            if (!hasRowLabels && !end.cornered() && (end.labels().areInDoubt() || isHead)) {
                throw end.line().line().fault("labelsOrCells");
            }
        }
    }

    private boolean dropLabels(List<TableLine> all, List<ColumnLabels> ends) throws FormatException {
        if (ends.size() == 2 && !ends.get(0).labels().equals(ends.get(1).labels())) {
            return false;
        }
        Optional<ColumnLabels> named = ends.stream().findFirst();
        rows = all.stream()
                .filter(line -> ends.stream().noneMatch(end -> end.line() == line))
                .toList();
        columns = named.map(ColumnLabels::words).orElse(List.of());
        hasRowLabels = false;
        Optional<Word> left = dropRowLabels(true, named);
        dropRowLabels(false, named);
        if (named.isEmpty()) {
            return true;
        }
        ColumnLabels head = named.get();
        left.ifPresent(this::dropCorner);
        aligned = left.isEmpty() || columns.get(0).start() >= left.get().end();
        return hasRowLabels && !startsLikeARow(head, left) || head.areSure() || standsOut(head);
    }

    /** A 0 above the labels of the rows names no column. */
    private void dropCorner(Word rowLabel) {
        if (columns.get(0).text().equals("0")
                && columns.get(0).start() < rowLabel.end()
                && rows.stream().allMatch(row -> row.width() < columns.size())) {
            columns = columns.subList(1, columns.size());
        }
    }

    private boolean standsOut(ColumnLabels head) {
        return !head.cornered()
                && head.labels().lowest() <= 1
                && (!head.line().hasBars() && rows.stream().allMatch(TableLine::hasBars)
                        || !head.labels().couldBeCells() && Rulings.setApart(head.line(), run));
    }

    /** In a table with no labels above it, the row "0 | 1 2 3" comes before the rows from 1. */
    private boolean startsLikeARow(ColumnLabels head, Optional<Word> left) {
        List<Word> first = head.line().words();
        return !head.labels().areSure()
                && left.filter(label -> label.text().matches("0*[12]\\W?|[bB]\\W?"))
                        .filter(label -> Labels.of(List.of(first.get(0).text(), label.text()))
                                .isPresent())
                        .isPresent()
                && head.line().width() > written(rows).get(0).width();
    }

    /** Returns the first row's label, if this side has labels. */
    private Optional<Word> dropRowLabels(boolean left, Optional<ColumnLabels> named) throws FormatException {
        List<TableLine> written = written(rows);
        boolean spaced = named.isEmpty()
                || hasRowLabels
                || written.stream().anyMatch(row -> row.words().size() > 1);
        List<Word> words = written.stream().map(row -> row.outer(left, spaced)).toList();
        Optional<Labels> found = Labels.of(words.stream().map(Word::text).toList());
        if (found.isEmpty()
                || !(areSetApart(found.get(), left, named) || cannotBeCells(found.get(), named.isPresent()))) {
            return Optional.empty();
        }
        hasRowLabels = true;
        rows = IntStream.range(0, written.size())
                .mapToObj(i -> written.get(i).without(words.get(i), left))
                .toList();
        return Optional.of(words.get(0));
    }

    /** Tells whether there is no column for them, or more than a space between them and the cells. */
    private boolean areSetApart(Labels labels, boolean left, Optional<ColumnLabels> named) {
        boolean hasColumns = named.filter(head -> !head.cornered()
                        || !Mark.isMostlyCells(head.line().words().get(0).text()))
                .isPresent();
        return hasColumns && written(rows).stream().anyMatch(row -> row.width() > columns.size())
                || (labels.lowest() <= 1 || named.isPresent())
                        && written(rows).stream().allMatch(row -> row.setsApart(left));
    }

    /** With rows of covered cells between them, any numbers can be cells. */
    private boolean cannotBeCells(Labels labels, boolean hasColumnLabels) throws FormatException {
        TableLine first = written(rows).get(0);
        if (!hasRowLabels
                && rows.stream().anyMatch(row -> row.isLines() && row.isSpaced() && row.width() == first.width())) {
            return false;
        }
        if (labels.areInDoubt() && !hasColumnLabels && !hasRowLabels) {
            throw first.line().fault("labelColumnOrCells");
        }
        return labels.areSure() || labels.areInDoubt() && hasColumnLabels;
    }

    /** Without their labels, rows may be nothing but dashes. */
    private List<TableLine> written(List<TableLine> lines) {
        return hasRowLabels
                ? lines
                : lines.stream().filter(line -> !line.isLines()).toList();
    }
}
