package minesweeper.formats.boards;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import minesweeper.engine.BoardSize;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.Line;

/** Metasweeper's rows of numbers, as JSON or without the brackets. */
final class NumberArray {
    private static final Pattern OPENING = Pattern.compile("\\[\\s*+\\[");
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;\"]++");
    private static final Pattern CODE = Pattern.compile("-\\d|[1-9]?\\d");

    /** By code, from -1. The mines that a lost game shows are covered again, so that its last move can be studied. */
    private static final String MARKS = "*012345678*?F? F??";

    private NumberArray() {}

    static List<GameFile> read(List<Line> given) throws FormatException {
        List<Line> lines = withoutBrackets(given);
        List<List<String>> codes = lines.stream().map(NumberArray::codes).toList();
        List<Line> typed = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            boolean isRow = !codes.get(i).isEmpty() && !(seen.isEmpty() && isHeading(codes, i));
            typed.add(isRow ? marks(lines.get(i), codes.get(i)) : lines.get(i));
            seen.addAll(isRow ? codes.get(i) : List.of());
        }
        if (seen.contains("10") && (seen.contains("9") || seen.contains("-1"))) {
            throw FormatException.of("minesAndCovers");
        }
        return seen.stream().allMatch(code -> code.matches("[0-8]")) ? List.of() : TypedGrid.read(typed);
    }

    /** A size has at most three numbers, and is not as wide as the line below. */
    private static boolean isHeading(List<List<String>> codes, int i) {
        return codes.get(i).size() <= 3
                && i + 1 < codes.size()
                && codes.get(i).size() != codes.get(i + 1).size();
    }

    /** Gives each inner array a line, however the text was wrapped. */
    private static List<Line> withoutBrackets(List<Line> lines) throws FormatException {
        if (!OPENING.matcher(lines.stream().map(Line::text).collect(Collectors.joining()))
                .find()) {
            return lines;
        }
        List<Line> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        int depth = 0;
        for (Line line : lines) {
            if (depth == 0 && line.text().indexOf('[') < 0) {
                rows.add(line);
            }
            for (char sign : (line.text() + " ").toCharArray()) {
                if (sign == ']' && depth == 2) {
                    rows.add(line.with(Line.plain(row)));
                    row.setLength(0);
                    Limits.checkOtherLines(rows.size());
                } else if (depth >= 2) {
                    row.append(sign);
                }
                depth = depthAfter(sign, depth);
            }
        }
        if (depth > 0) {
            throw FormatException.of("openBracket");
        }
        return rows;
    }

    private static int depthAfter(char sign, int depth) {
        return sign == '[' ? depth + 1 : sign == ']' ? Math.max(0, depth - 1) : depth;
    }

    /** Returns nothing for a line that is not a row of numbers. */
    private static List<String> codes(Line line) {
        List<String> codes = BETWEEN.splitAsStream(line.text())
                .filter(code -> !code.isEmpty())
                .limit(BoardSize.MAX_SIDE + 1)
                .toList();
        return codes.size() > 1 && codes.stream().allMatch(CODE.asMatchPredicate()) ? codes : List.of();
    }

    private static Line marks(Line line, List<String> codes) throws FormatException {
        StringJoiner row = new StringJoiner(" ");
        for (int x = 0; x < codes.size(); x++) {
            int index = Integer.parseInt(codes.get(x)) + 1;
            if (index < 0 || index >= MARKS.length() || MARKS.charAt(index) == ' ') {
                throw line.fault("badCode", codes.get(x), x + 1);
            }
            row.add(MARKS.substring(index, index + 1));
        }
        return line.with(row.toString());
    }
}
