package minesweeper.formats.parsing;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;

/** A line of text that is not empty, with its number from 1, and how many spaces came before the text. */
public record Line(int number, String text, int indent) {
    private static final Pattern END = Pattern.compile("\\r\\n|[\\n\\r\\u0085\\u2028\\u2029]");

    public Line(int number, String text) {
        this(number, text, 0);
    }

    /** Makes a line {@link #plain}, which may leave it empty. */
    public static Line of(int number, CharSequence raw) {
        int indent = 0;
        for (int i = 0; i < raw.length() && (Character.isSpaceChar(raw.charAt(i)) || raw.charAt(i) == '\uFEFF'); i++) {
            indent += raw.charAt(i) == '\uFEFF' ? 0 : 1;
        }
        return new Line(number, plain(raw), indent);
    }

    /** Cuts a text into its lines, each made {@link #plain}. */
    public static List<Line> allOf(String whole) throws FormatException {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> raw = END.splitAsStream(whole).iterator(); raw.hasNext(); ) {
            Line line = of(++number, raw.next());
            if (!line.text().isEmpty()) {
                lines.add(line);
            }
            Limits.checkOtherLines(lines.size());
        }
        return lines;
    }

    /** Makes full-width characters plain, and drops what cannot be seen and a spreadsheet's empty columns. */
    public static String plain(CharSequence raw) {
        String text = Normalizer.normalize(raw, Normalizer.Form.NFKC)
                .replace("\uFEFF", "")
                .replace("\u200B", "");
        int end = text.length();
        while (end > 0 && (Character.isWhitespace(text.charAt(end - 1)) || ",;".indexOf(text.charAt(end - 1)) >= 0)) {
            end--;
        }
        return text.substring(0, end).strip();
    }

    public Line with(String otherText) {
        return new Line(number, otherText);
    }

    public FormatException fault(String key, Object... arguments) {
        return FormatException.of(key, arguments).atLine(number);
    }
}
