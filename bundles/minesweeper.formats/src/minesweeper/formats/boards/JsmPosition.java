package minesweeper.formats.boards;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.Line;

/** JSMinesweeper's {@code .mine} files: {@code WIDTHxHEIGHTxMINES}, and then the rows. */
final class JsmPosition {
    private static final Pattern HEADER = Pattern.compile("(\\d{1,9})[xX](\\d{1,9})[xX](\\d{1,9})");
    private static final Pattern ROW = Pattern.compile("[0-9A-Za-z?]++");

    private JsmPosition() {}

    /** Leaves a grid with other marks, or of another size than it says, to {@link TypedGrid}. */
    static List<GameFile> read(List<Line> lines) throws FormatException {
        for (int i = 0; i < lines.size(); i++) {
            Matcher header = HEADER.matcher(lines.get(i).text());
            if (header.matches()) {
                int width = Integer.parseInt(header.group(1));
                int height = Integer.parseInt(header.group(2));
                List<Line> rows = lines.stream()
                        .skip(i + 1L)
                        .limit(height)
                        .filter(row -> row.text().length() >= width
                                && ROW.matcher(row.text()).matches())
                        .map(row -> row.with(marks(row.text().substring(0, width))))
                        .toList();
                OptionalInt mines = OptionalInt.of(Integer.parseInt(header.group(3)));
                return rows.size() < height || rows.isEmpty() || isRowWithXs(lines, i)
                        ? List.of()
                        : List.of(TypedCells.of(width, rows).read(mines, lines.get(i)));
            }
        }
        return List.of();
    }

    /** Where {@code x} is a covered cell, {@code 1x2x1} is a row. */
    private static boolean isRowWithXs(List<Line> lines, int i) {
        return lines.stream()
                        .filter(line -> line != lines.get(i)
                                && line.text().length() == lines.get(i).text().length())
                        .anyMatch(line -> line.text().matches("[0-8xXF*!.]++"))
                && lines.stream().noneMatch(line -> line.text().matches("[0-8F?]*+[Hh][0-8FHh?]*+"));
    }

    /** As in its own reader, whatever is not a number or a flag is covered. */
    private static String marks(String row) {
        return row.toUpperCase(Locale.ROOT).replace('O', 'F').replaceAll("[^0-8F]", "?");
    }
}
