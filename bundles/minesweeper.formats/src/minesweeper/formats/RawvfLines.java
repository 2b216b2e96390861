package minesweeper.formats;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A cursor over the lines of a RAWVF file and the fields in them. It works on bytes, since only names are not ASCII. */
final class RawvfLines {
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);
    private static final int MAX_DIGITS = 9;
    private static final int MAX_WORD = 40;

    private final byte[] data;
    private int start;
    private int end;
    private int position;
    private int next;
    private int number = 1;

    RawvfLines(byte[] data) {
        this.data = data;
        int length = BYTE_ORDER_MARK.length;
        next = data.length >= length && Arrays.equals(data, 0, length, BYTE_ORDER_MARK, 0, length) ? length : 0;
    }

    /** Moves to the next line that is not empty, and tells whether there is one. */
    boolean advance() {
        skipLineEnds();
        start = next;
        while (next < data.length && data[next] != '\n' && data[next] != '\r') {
            next++;
        }
        end = next;
        while (end > start && isSpace(data[end - 1])) {
            end--;
        }
        position = start;
        return end > start;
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

    /** Returns the whole line with one character for each byte. */
    String text() throws FormatException {
        if (end - start > Limits.MAX_LINE) {
            throw FormatException.of("lineTooLong", Limits.MAX_LINE);
        }
        return new String(data, start, end - start, StandardCharsets.ISO_8859_1);
    }

    boolean isAtNumber() {
        return isDigit(peek(0)) || peek(0) == '-' && isDigit(peek(1));
    }

    /** Reads letters, in lower case. */
    String word() {
        skipSpaces();
        char[] letters = new char[MAX_WORD];
        int length = 0;
        for (; length < MAX_WORD && isLetter(peek(0)); position++) {
            letters[length++] = Character.toLowerCase((char) peek(0));
        }
        return new String(letters, 0, length);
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
        int first = position;
        int value = 0;
        while (isDigit(peek(0))) {
            value = value * 10 + data[position++] - '0';
        }
        if (position == first || position - first > MAX_DIGITS) {
            throw malformed();
        }
        return value;
    }

    /** Moves past the next occurrence of a character in this line. */
    void skipPast(char wanted) throws FormatException {
        while (!take(wanted)) {
            if (position++ >= end) {
                throw malformed();
            }
        }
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
        return FormatException.of("badEvent", Grid.excerpt(text()));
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
