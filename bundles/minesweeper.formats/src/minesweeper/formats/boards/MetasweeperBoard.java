package minesweeper.formats.boards;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.Shapes;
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

    private static final String EXPLODED = "X💥";
    private static final String FLAGS = "F#🚩❌";

    /** A chord opens no more cells than this. */
    private static final int MOST_EXPLODED = 8;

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
        Optional<GameFile> beforeGuess = beforePunishedGuess();
        if (beforeGuess.isPresent()) {
            return beforeGuess.get();
        }
        if (!(section(REAL, number("mines")) instanceof GameFile.Board board)) {
            throw lines.get(indexOf(REAL)).fault("noMinesInReal");
        }
        if (indexOf(VIEW) < 0) {
            return board;
        }
        Minefield field = board.minefield();
        Position seen = view(field.size().mines());
        if (!fits(field, seen)) {
            throw lines.get(indexOf(VIEW)).fault("viewMisfits");
        }
        boolean begun = !seen.equals(Position.covered(seen.size()));
        return new GameFile.Board(field, Game.NO_CELL, begun ? Optional.of(seen) : Optional.empty());
    }

    /**
     * In its strict modes Metasweeper adds mines under a needless guess. The count and the view predate them, so the
     * board is the one without them.
     */
    private Optional<GameFile> beforePunishedGuess() throws FormatException {
        OptionalInt declared = number("mines");
        if (declared.isEmpty() || indexOf(VIEW) < 0) {
            return Optional.empty();
        }
        int[] stars = cellsWhere(REAL, sign -> Mark.of(sign) == Mark.STAR);

        int[] exploded = cellsWhere(VIEW, sign -> EXPLODED.indexOf(Character.toUpperCase(sign)) >= 0);
        if (stars.length <= declared.getAsInt() || exploded.length > MOST_EXPLODED) {
            return Optional.empty();
        }
        Position seen = view(declared.getAsInt());
        // A chord may also have hit mines that were there before, so each choice of exploded cells is tried.
        for (int choice = 0; choice < 1 << exploded.length; choice++) {
            BitSet mines = new BitSet();
            IntStream.of(stars).forEach(mines::set);
            BitSet.valueOf(new long[] {choice}).stream().forEach(i -> mines.clear(exploded[i]));
            if (mines.cardinality() == declared.getAsInt()) {
                Minefield field = MineLists.lay(seen.size(), mines.stream().toArray());
                if (fits(field, seen)) {
                    return Optional.of(new GameFile.Board(field, Game.NO_CELL, Optional.of(seen)));
                }
            }
        }
        return Optional.empty();
    }

    private int[] cellsWhere(String section, IntPredicate test) throws FormatException {
        int[] signs = rows(section).stream()
                .flatMapToInt(row -> IntStream.of(Mark.signs(row.text())))
                .toArray();
        return IntStream.range(0, signs.length)
                .filter(cell -> test.test(signs[cell]))
                .toArray();
    }

    private Position view(int mines) throws FormatException {
        return ((GameFile.Puzzle) section(VIEW, OptionalInt.of(mines))).position();
    }

    private static boolean fits(Minefield field, Position seen) {
        return seen.size().equals(field.size())
                && IntStream.range(0, field.size().cells())
                        .filter(seen::isOpen)
                        .allMatch(cell -> !field.isMine(cell) && field.number(cell) == seen.value(cell));
    }

    private int side(String key) throws FormatException {
        return number(key).orElseThrow(() -> FormatException.of("noKey", key));
    }

    private List<Line> rows(String name) throws FormatException {
        int start = indexOf(name);
        Line heading = lines.get(start);
        int width = side("columns");
        int height = side("rows");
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
        return rows;
    }

    private GameFile section(String name, OptionalInt mines) throws FormatException {
        Line heading = lines.get(indexOf(name));
        List<Line> rows = rows(name);
        TypedCells cells = new TypedCells(
                MineLists.typedSize(side("columns"), rows.size(), 0, Shapes.SQUARE, heading)
                        .width(),
                Shapes.SQUARE);
        for (Line row : rows) {
            if (!MarkedText.isDecoded(row.text())) {
                throw row.fault("notDecoded", "UTF-8");
            }
            cells.add(name.equals(VIEW) ? viewRow(row) : row);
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
                throw row.fault(
                        "badCell",
                        GridText.excerpt(Character.toString(sign)),
                        marks.length() + 1,
                        Shapes.SQUARE.mostNeighbours());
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
