package minesweeper.formats.boards;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Objects;
import minesweeper.engine.text.FileErrors;
import minesweeper.formats.FormatException;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.Line;
import org.eclipse.jdt.annotation.Nullable;

/** The lines of typed text that are not empty. It never waits for more than the line that it returns. */
final class TextLines {
    private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";

    private final Reader source;
    private final Charset charset;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    /** All that was read, for as long as it may turn out to be another program's text. */
    private @Nullable StringBuilder kept = new StringBuilder();

    private int position;
    private int filled;
    private int number;
    private boolean afterCarriageReturn;
    private boolean ended;

    /** The charset is the one that the source decodes, and is only for messages. */
    TextLines(Reader source, Charset charset) {
        this.source = source;
        this.charset = charset;
    }

    /** Returns the number of the line last read, counted from 1. */
    int number() {
        return number;
    }

    /** Returns the next line, stripped and with full-width characters made plain, or null at the end. */
    @Nullable
    String next() throws FormatException {
        while (!ended) {
            readLine();
            if (line.isEmpty()) {
                continue;
            }
            String plain = Line.plain(line);
            if (!plain.isEmpty()) {
                return plain;
            }
        }
        return null;
    }

    /** Returns the line last read, with its indent. */
    Line last() {
        return Line.of(number, line);
    }

    void stopKeeping() {
        kept = null;
    }

    /** Reads to the end, or to just past the limit for other programs' text, and returns the text from its start. */
    String whole() throws FormatException {
        StringBuilder text = Objects.requireNonNull(kept);
        while (!isPastKeeping() && read() > 0) {
            position = filled;
        }
        ended = true;
        return text.toString();
    }

    boolean isPastKeeping() {
        StringBuilder text = kept;
        return text == null || text.length() > Limits.MAX_OTHER_TEXT;
    }

    FormatException undecoded(int lineNumber) {
        return FormatException.of("notDecoded", charset.name()).atLine(lineNumber);
    }

    private void readLine() throws FormatException {
        line.setLength(0);
        number++;
        for (int next = read(); next >= 0; next = read()) {
            boolean restOfLineEnd = next == '\n' && afterCarriageReturn;
            afterCarriageReturn = next == '\r';
            if (restOfLineEnd) {
                continue;
            }
            if (LINE_ENDS.indexOf(next) >= 0) {
                return;
            }
            if (next == 0 || line.length() == Limits.MAX_LINE) {
                ended = true;
                throw next == 0
                        ? undecoded(number)
                        : FormatException.of("lineTooLong", Limits.MAX_LINE).atLine(number);
            }
            line.append((char) next);
        }
        ended = true;
    }

    private int read() throws FormatException {
        if (filled >= 0 && position >= filled) {
            try {
                filled = source.read(buffer);
            } catch (IOException e) {
                ended = true;
                throw FormatException.of("cannotRead", FileErrors.reason(e));
            }
            position = 0;
            if (filled > 0 && !isPastKeeping()) {
                Objects.requireNonNull(kept).append(buffer, 0, filled);
            }
        }
        return filled < 0 ? -1 : buffer[position++];
    }
}
