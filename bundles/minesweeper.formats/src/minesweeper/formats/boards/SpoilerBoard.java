package minesweeper.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.Line;

/** A board that a chat bot posted, with an emoji for each cell and most of them hidden between bars. */
final class SpoilerBoard {
    private static final List<String> NUMBERS =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight");
    private static final Pattern CELL =
            Pattern.compile(":(?!-++:)([\\w+-]{1,40}+):|([0-8])\\uFE0F?\\u20E3|([🟦⬛])|[💣💥]");
    private static final Pattern AROUND_CELLS = Pattern.compile("[\\s|`,;\"\\uFE0F]*+");

    private SpoilerBoard() {}

    static List<GameFile> read(List<Line> lines) throws FormatException {
        List<Line> rows = new ArrayList<>();
        int width = 0;
        for (Line line : lines) {
            String marks =
                    CELL.matcher(line.text()).results().map(SpoilerBoard::mark).collect(Collectors.joining());
            String rest = CELL.matcher(line.text()).replaceAll("");
            if (!marks.isEmpty() && AROUND_CELLS.matcher(rest).matches()) {
                rows.add(line.with(marks));
                width = Math.max(width, marks.length());
            } else if (rest.contains("||") && marks.length() > 1) {
                throw line.fault("badSpoiler");
            }
        }
        // Keycaps beside covered cells are a typed position.
        if (rows.isEmpty() || lines.stream().noneMatch(SpoilerBoard::isTelling)) {
            return List.of();
        }
        return List.of(TypedCells.of(width, rows).read(OptionalInt.empty(), rows.get(0)));
    }

    private static boolean isTelling(Line line) {
        return Stream.of("||", ":one:", "🟦", "⬛").anyMatch(line.text().toLowerCase(Locale.ROOT)::contains);
    }

    private static String mark(MatchResult cell) {
        if (cell.start(1) >= 0) {
            int number = NUMBERS.indexOf(cell.group(1).toLowerCase(Locale.ROOT));
            return number < 0 ? "*" : String.valueOf(number);
        }
        return cell.start(2) >= 0 ? cell.group(2) : cell.start(3) >= 0 ? "0" : "*";
    }
}
