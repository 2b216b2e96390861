package minesweeper.formats.boards;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.play.Game;
import minesweeper.engine.text.TypedNumber;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.GridText;
import minesweeper.formats.parsing.Line;
import minesweeper.formats.parsing.MarkedText;
import minesweeper.formats.parsing.MineLists;

/** Metasweeper's {@code .board} text: keys, and then the mines under [real], the position under [view], or both. */
final class MetasweeperBoard {
    private static final String REAL = "[real]";
    private static final String VIEW = "[view]";

    /** The mines that a lost game shows are covered again, and a wrong flag is a flag. */
    private static final String COVERS = "U?X@⬜❓💥💣";

    private static final String FLAGS = "F#🚩❌";

    private final List<Line> lines;

    private MetasweeperBoard(List<Line> lines) {
        this.lines = lines;
    }

    static List<GameFile> read(List<Line> lines) throws FormatException {
        MetasweeperBoard text = new MetasweeperBoard(lines);
        if (text.indexOf(REAL) >= 0 || text.indexOf(VIEW) >= 0) {
            return List.of(text.read());
        }
        if (lines.stream().anyMatch(line -> line.text().startsWith("# MINESWEEPER-BOARD"))) {
            throw FormatException.of("noSection");
        }
        return List.of();
    }

    private GameFile read() throws FormatException {
        if (indexOf(REAL) < 0) {
            return section(VIEW, number("mines"));
        }
        if (!(section(REAL, number("mines")) instanceof GameFile.Board board)) {
            throw lines.get(indexOf(REAL)).fault("noMinesInReal");
        }
        if (indexOf(VIEW) < 0) {
            return board;
        }
        Minefield field = board.minefield();
        Position seen =
                ((GameFile.Puzzle) section(VIEW, OptionalInt.of(field.size().mines()))).position();
        boolean fits = seen.size().equals(field.size())
                && IntStream.range(0, field.size().cells())
                        .filter(seen::isOpen)
                        .allMatch(cell -> !field.isMine(cell) && field.number(cell) == seen.value(cell));
        if (!fits) {
            throw lines.get(indexOf(VIEW)).fault("viewMisfits");
        }
        boolean begun = !seen.equals(Position.covered(seen.size()));
        return new GameFile.Board(field, Game.NO_CELL, begun ? Optional.of(seen) : Optional.empty());
    }

    private GameFile section(String name, OptionalInt mines) throws FormatException {
        int start = indexOf(name);
        Line heading = lines.get(start);
        int width = number("columns").orElseThrow(() -> FormatException.of("noKey", "columns"));
        int height = number("rows").orElseThrow(() -> FormatException.of("noKey", "rows"));
        boolean isView = name.equals(VIEW);
        List<Line> rows = lines.stream()
                .skip(start + 1L)
                .takeWhile(line -> !line.text().startsWith("["))
                .filter(line -> !line.text().startsWith("#") || isView && isViewRow(line, width))
                .limit(height)
                .toList();
        if (rows.size() < height) {
            throw heading.fault("tooFewRows", height, rows.size());
        }
        TypedCells cells =
                new TypedCells(MineLists.typedSize(width, height, 0, heading).width());
        for (Line row : rows) {
            if (!MarkedText.isDecoded(row.text())) {
                throw row.fault("notDecoded", "UTF-8");
            }
            cells.add(isView ? viewRow(row) : row);
        }
        return cells.read(mines, heading);
    }

    /** A row may begin with a wrong flag, which is written like a comment. */
    private static boolean isViewRow(Line line, int width) {
        int[] signs = Mark.signs(line.text());
        return signs.length == width && Arrays.stream(signs).allMatch(sign -> viewMark(sign) != 0);
    }

    private static Line viewRow(Line row) throws FormatException {
        int[] signs = Mark.signs(row.text());
        StringBuilder marks = new StringBuilder();
        for (int sign : signs) {
            if (viewMark(sign) == 0) {
                throw row.fault("badCell", GridText.excerpt(Character.toString(sign)), marks.length() + 1);
            }
            marks.append(viewMark(sign));
        }
        return row.with(marks.toString());
    }

    /** Returns our own mark for a cell, or 0 for a sign that is no cell. */
    private static char viewMark(int sign) {
        int upper = Character.toUpperCase(sign);
        if (Mark.of(sign) == Mark.NUMBER) {
            return (char) sign;
        }
        return COVERS.indexOf(upper) >= 0 ? '?' : FLAGS.indexOf(upper) >= 0 ? 'F' : 0;
    }

    private OptionalInt number(String key) throws FormatException {
        for (Line line : lines) {
            String[] parts = line.text().split(":", 2);
            if (parts.length == 2 && parts[0].strip().equalsIgnoreCase(key)) {
                int most = BoardSize.MAX_SIDE * BoardSize.MAX_SIDE;
                String value = parts[1].strip();
                return OptionalInt.of(TypedNumber.within(value, 0, most)
                        .orElseThrow(() -> line.fault("badNumber", key, 0, most, GridText.excerpt(value))));
            }
        }
        return OptionalInt.empty();
    }

    private int indexOf(String section) {
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).text().equalsIgnoreCase(section))
                .findFirst()
                .orElse(-1);
    }
}
