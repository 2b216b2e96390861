package minesweeper.formats.replays.rawvf;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.GridText;
import minesweeper.formats.parsing.MarkedText;
import org.eclipse.jdt.annotation.Nullable;

/** A cursor over the lines of a RAWVF file and the fields in them. It works on bytes, since only names are not ASCII. */
final class RawvfLines {
    private static final int MAX_DIGITS = 9;
    private static final int MAX_WORD = 40;

    private static final int LETTERS = 26;

    /** Nearly every line has a word of two letters, and making a string for each is slow. */
    private static final String[] TWO_LETTERS = new String[LETTERS * LETTERS];

    static {
        Arrays.setAll(
                TWO_LETTERS, i -> new String(new char[] {(char) ('a' + i / LETTERS), (char) ('a' + i % LETTERS)}));
    }

    private final MarkedText source;

    /** In UTF-8, but for a name in a file without a mark. */
    private final byte[] data;

    private int start;
    private int end;
    private int position;
    private int next;
    private int number = 1;

    RawvfLines(byte[] file) throws FormatException {
        source = MarkedText.of(file);
        int mark = source.markLength();
        if (source.charset().equals(StandardCharsets.UTF_8)) {
            data = file;
            next = mark;
        } else {
            data = new String(file, mark, file.length - mark, source.charset()).getBytes(StandardCharsets.UTF_8);
        }
    }

    /** Moves to the next line that is not empty, and tells whether there is one. */
    boolean advance() {
        skipLineEnds();
        start = next;
        next = lineEnd(start);
        end = next;
        while (end > start && isSpace(data[end - 1])) {
            end--;
        }
        position = start;
        return end > start;
    }

    private int lineEnd(int from) {
        for (int i = from; i < data.length; i++) {
            if (data[i] == '\n' || data[i] == '\r') {
                return i;
            }
        }
        return data.length;
    }

    /** Any number of CRs before an LF are one line end with it, while each CR without one is a line end itself. */
    private void skipLineEnds() {
        int returns = 0;
        for (; next < data.length; next++) {
            if (data[next] == '\n') {
                number++;
                returns = 0;
            } else if (data[next] == '\r') {
                returns++;
            } else if (!isSpace(data[next])) {
                break;
            }
        }
        number += returns;
    }

    private static boolean isSpace(int value) {
        return value == ' ' || value == '\t';
    }

    int number() {
        return number;
    }

    /** Returns the charset that the file's byte-order mark names, or null if it has none. */
    @Nullable
    Charset markedCharset() {
        return source.markLength() > 0 ? source.charset() : null;
    }

    /** Returns the whole line. */
    String text() throws FormatException {
        if (end - start > Limits.MAX_LINE) {
            throw FormatException.of("lineTooLong", Limits.MAX_LINE);
        }
        return new String(data, start, end - start, StandardCharsets.UTF_8);
    }

    /** Returns the bytes from the cursor to the end of the line. */
    byte[] rest() {
        return Arrays.copyOfRange(data, position, end);
    }

    FormatException undecoded() {
        return FormatException.of("notDecoded", source.charset().name());
    }

    boolean isAtNumber() {
        return isDigit(peek(0)) || peek(0) == '-' && isDigit(peek(1));
    }

    /** Reads letters, in lower case. */
    String word() {
        skipSpaces();
        int first = position;
        while (position - first < MAX_WORD && isLetter(peek(0))) {
            position++;
        }
        if (position - first == 2) {
            return TWO_LETTERS[letterIndex(data[first]) * LETTERS + letterIndex(data[first + 1])];
        }
        return new String(data, first, position - first, StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
    }

    /** Tells whether a word in lower case comes next. Most lines fail at the first letter, with no string made. */
    boolean takeWord(String wanted) {
        return (peek(0) | ' ') == wanted.charAt(0) && word().equals(wanted);
    }

    private static int letterIndex(byte letter) {
        return (letter | ' ') - 'a';
    }

    /** Reads seconds digit by digit, since a floating-point product can come out a millisecond short. */
    long milliseconds() throws FormatException {
        skipSpaces();
        boolean negative = take('-');
        long total = digits() * 1000L;
        if (take('.') || take(',')) {
            for (int worth = 100; isDigit(peek(0)); worth /= 10) {
                total += (data[position++] - '0') * worth;
            }
        }
        return negative ? -total : total;
    }

    int integer() throws FormatException {
        skipSpaces();
        return take('-') ? -digits() : digits();
    }

    private int digits() throws FormatException {
        int at = position;
        int value = 0;
        for (; at < end && isDigit(data[at]); at++) {
            value = value * 10 + data[at] - '0';
        }
        if (at == position || at - position > MAX_DIGITS) {
            throw malformed();
        }
        position = at;
        return value;
    }

    /** Moves past the next occurrence of a character in this line. */
    void skipPast(char wanted) throws FormatException {
        for (int at = position; at < end; at++) {
            if (data[at] == wanted) {
                position = at + 1;
                return;
            }
        }
        throw malformed();
    }

    void expect(char wanted) throws FormatException {
        skipSpaces();
        if (!take(wanted)) {
            throw malformed();
        }
    }

    boolean take(char wanted) {
        boolean found = peek(0) == wanted;
        position += found ? 1 : 0;
        return found;
    }

    FormatException malformed() throws FormatException {
        return FormatException.of("badEvent", GridText.excerpt(text()));
    }

    private void skipSpaces() {
        while (isSpace(peek(0))) {
            position++;
        }
    }

    private int peek(int offset) {
        return position + offset < end ? data[position + offset] : -1;
    }

    private static boolean isDigit(int value) {
        return value >= '0' && value <= '9';
    }

    private static boolean isLetter(int value) {
        return value >= 'a' && value <= 'z' || value >= 'A' && value <= 'Z';
    }
}
