package minesweeper.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.Line;

/** The boards of programming contests: each under a line {@code ROWS COLUMNS}, and {@code 0 0} after the last. */
final class ContestBoards {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,4})[\\s,;]++(\\d{1,4})");
    private static final Pattern ROW = Pattern.compile("[*.\\s,;]++|[*0-8]++");

    private ContestBoards() {}

    static List<GameFile> read(List<Line> lines) throws FormatException {
        int[] sizes = IntStream.range(0, lines.size())
                .filter(i -> SIZE.matcher(lines.get(i).text()).matches())
                .toArray();
        if (sizes.length < 2 || !ROW.matcher(lines.get(sizes[0] + 1).text()).matches()) {
            return List.of();
        }
        List<GameFile> boards = new ArrayList<>();
        for (int i = 0; i < sizes.length && !lines.get(sizes[i]).text().matches("0\\D+0"); i++) {
            List<GameFile> board =
                    TypedGrid.read(lines.subList(sizes[i], i + 1 < sizes.length ? sizes[i + 1] : lines.size()));
            if (board.isEmpty()) {
                throw lines.get(sizes[i]).fault("noRows");
            }
            boards.addAll(board);
        }
        return boards;
    }
}
