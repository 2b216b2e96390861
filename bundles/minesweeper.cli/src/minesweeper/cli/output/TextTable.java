package minesweeper.cli.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import minesweeper.engine.text.Texts;

/** Rows of text in columns that line up on a terminal, Chinese included. */
public final class TextTable {
    private static final Texts TEXTS = Texts.of(TextTable.class);
    private static final String GAP = "  ";

    private final String alignments;
    private final int[] widths;
    private final List<String[]> rows = new ArrayList<>();

    /** Takes one character for each column: {@code <} to align it left, {@code >} to align it right. */
    public TextTable(String alignments) {
        this.alignments = alignments;
        widths = new int[alignments.length()];
    }

    /** Adds a row of the messages with these keys. */
    public TextTable headings(String... keys) {
        return add(Arrays.stream(keys).map(TEXTS::get).toArray());
    }

    public TextTable add(Object... cells) {
        String[] row = new String[cells.length];
        for (int i = 0; i < row.length; i++) {
            row[i] = printable(cells[i].toString());
            widths[i] = Math.max(widths[i], width(row[i]));
        }
        rows.add(row);
        return this;
    }

    public void print(Terminal terminal, String indent) {
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int i = 0; i < row.length; i++) {
                String padding = " ".repeat(widths[i] - width(row[i]));
                line.append(alignments.charAt(i) == '>' ? padding + row[i] : row[i] + padding)
                        .append(GAP);
            }
            terminal.println(line.toString().stripTrailing());
        }
    }

    /** Replaces the characters that a terminal would act on, since names come from other people's files. */
    public static String printable(String text) {
        return text.chars().anyMatch(Character::isISOControl) ? text.replaceAll("\\p{Cc}", "\uFFFD") : text;
    }

    static int width(String text) {
        return text.codePoints().map(c -> isWide(c) ? 2 : 1).sum();
    }

    private static boolean isWide(int c) {
        boolean eastAsian = c >= '\u2E80' && c <= '\uA4CF' || c >= '\uAC00' && c <= '\uD7A3';
        boolean fullWidth = c >= '\uFF01' && c <= '\uFF60';
        return eastAsian || fullWidth || Character.isSupplementaryCodePoint(c);
    }
}
