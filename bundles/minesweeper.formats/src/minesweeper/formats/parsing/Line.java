package minesweeper.formats.parsing;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;

/** A line of text that is not empty, with its number from 1. */
public record Line(int number, String text) {
    private static final Pattern END = Pattern.compile("\\r\\n|[\\n\\r\\u0085\\u2028\\u2029]");

    /** Cuts a text into its lines, each made {@link #plain}. */
    public static List<Line> allOf(String whole) throws FormatException {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> raw = END.splitAsStream(whole).iterator(); raw.hasNext(); ) {
            String text = plain(raw.next());
            number++;
            if (!text.isEmpty()) {
                lines.add(new Line(number, text));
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
