package minesweeper.formats.boards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Position;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.Line;
import minesweeper.formats.parsing.MineLists;

/** JSMinesweeper's links to a position, {@code ?analysis=CODE}: the size in base 62, then runs of like cells. */
final class JsmLink {
    private static final Pattern LINK = Pattern.compile("(?<![0-9A-Za-z_])analysis=([0-9A-Za-z]*+)");
    private static final String DIGITS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int SIZE_DIGITS = 8;

    /** Each kind of cell writes the length of a run in digits of its own. The kinds 0 to 8 are the numbers. */
    private static final List<String> KINDS = List.of(
            "abcdefghij",
            "klmnopq",
            "rstuv",
            "wxyzA",
            "BCDE",
            "FGH",
            "IJK",
            "L",
            "M",
            "NOPQ",
            "RSTUVWXYZ0",
            "12345678",
            "9");

    private static final int KNOWN_MINE = 9;
    private static final int COVERED = 10;
    private static final int FLAG = 11;

    private JsmLink() {}

    static boolean isIn(String text) {
        return LINK.matcher(text).results().anyMatch(link -> !link.group(1).isEmpty());
    }

    static List<GameFile> read(List<Line> lines) throws FormatException {
        List<GameFile> positions = new ArrayList<>();
        long cells = 0;
        for (String code : OtherTexts.findAll(LINK, lines, found -> found.group(1))) {
            Position position = position(code);
            // A few characters can stand for a million cells.
            cells += position.size().cells();
            Limits.checkBytes(cells);
            positions.add(new GameFile.Puzzle(position));
        }
        return positions;
    }

    private static Position position(String code) throws FormatException {
        if (code.length() <= SIZE_DIGITS) {
            throw FormatException.of("linkCells");
        }
        BoardSize size = MineLists.size(
                number(code.substring(0, 2), DIGITS),
                number(code.substring(2, 4), DIGITS),
                number(code.substring(4, SIZE_DIGITS), DIGITS));
        byte[] kinds = kinds(code.substring(SIZE_DIGITS), size.cells());
        byte[] values = new byte[kinds.length];
        int[] around = new int[8];
        for (int cell = 0; cell < kinds.length; cell++) {
            if (kinds[cell] >= KNOWN_MINE) {
                values[cell] = kinds[cell] <= COVERED ? Position.COVERED : Position.FLAGGED;
                continue;
            }
            // A number is stored less the mines that are known beside it.
            long value = kinds[cell]
                    + Arrays.stream(around, 0, size.neighbours(cell, around))
                            .filter(other -> kinds[other] == KNOWN_MINE || kinds[other] == FLAG)
                            .count();
            if (value > around.length) {
                throw FormatException.of("linkCells");
            }
            values[cell] = (byte) value;
        }
        return new Position(size, values);
    }

    private static byte[] kinds(String runs, int cells) throws FormatException {
        byte[] kinds = new byte[cells];
        int filled = 0;
        for (int start = 0, end = 0; start < runs.length(); start = end) {
            int kind = 0;
            while (KINDS.get(kind).indexOf(runs.charAt(start)) < 0) {
                kind++;
            }
            String digits = KINDS.get(kind);
            while (end < runs.length() && digits.indexOf(runs.charAt(end)) >= 0) {
                end++;
            }
            int length = digits.length() == 1 ? end - start : number(runs.substring(start, end), digits);
            if (length > cells - filled) {
                throw FormatException.of("linkCells");
            }
            Arrays.fill(kinds, filled, filled + length, (byte) kind);
            filled += length;
        }
        if (filled < cells) {
            throw FormatException.of("linkCells");
        }
        return kinds;
    }

    private static int number(String text, String digits) {
        long number = 0;
        for (char digit : text.toCharArray()) {
            number = Math.min(Integer.MAX_VALUE, number * digits.length() + digits.indexOf(digit));
        }
        return (int) number;
    }
}
