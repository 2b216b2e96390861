package minesweeper.formats.boards;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.parsing.Line;

/** The bytes of an MBF file, written as pairs of hex digits. */
final class MbfHex {
    private static final Pattern HEX = Pattern.compile("[0-9a-fA-F\\s,]++");
    private static final Pattern BETWEEN = Pattern.compile("[\\s,]++");
    private static final Pattern PAIRS = Pattern.compile("\\w\\w \\w\\w 0\\w \\w\\w(?: |$)");
    private static final int HEADER_DIGITS = 8;

    private MbfHex() {}

    static List<GameFile> read(List<Line> lines) throws FormatException {
        List<String> hex =
                lines.stream().map(Line::text).filter(HEX.asMatchPredicate()).toList();
        String spaced = BETWEEN.matcher(String.join(" ", hex)).replaceAll(" ");
        String digits = spaced.replace(" ", "");
        if (digits.length() < HEADER_DIGITS) {
            return List.of();
        }
        int mines = HexFormat.fromHexDigits(digits, HEADER_DIGITS / 2, HEADER_DIGITS);
        int wanted = HEADER_DIGITS + 4 * mines;
        boolean inPairs = PAIRS.matcher(spaced).lookingAt();
        // Rows of a position can be hex digits too, so other text counts only if all of it fits.
        boolean alone = lines.size() == 1;
        if (digits.length() == wanted && hasSize(digits) && (mines > 0 || alone || inPairs)) {
            return List.of(Mbf.read(new ByteCursor(HexFormat.of().parseHex(digits))));
        }
        if (inPairs || alone && startsLikeAFile(spaced)) {
            throw FormatException.of("hexLength", mines, wanted, digits.length());
        }
        return List.of();
    }

    private static boolean hasSize(String digits) {
        return !digits.startsWith("00") && !digits.startsWith("00", 2);
    }

    private static boolean startsLikeAFile(String text) {
        return !text.contains(" ") && hasSize(text) && text.charAt(4) == '0';
    }
}
