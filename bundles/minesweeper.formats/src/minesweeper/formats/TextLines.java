package minesweeper.formats;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.text.Normalizer;
import minesweeper.engine.text.FileErrors;
import org.eclipse.jdt.annotation.Nullable;

/** The lines of typed text that are not empty. It never waits for more than the line that it returns. */
final class TextLines {
    private final Reader source;
    private final Charset charset;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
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
            String plain = Normalizer.normalize(line, Normalizer.Form.NFKC)
                    .replace("\uFEFF", "")
                    .strip();
            if (!plain.isEmpty()) {
                return plain;
            }
        }
        return null;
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
            if (next == '\n' || next == '\r') {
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
        if (position >= filled) {
            try {
                filled = source.read(buffer);
            } catch (IOException e) {
                ended = true;
                throw FormatException.of("cannotRead", FileErrors.reason(e));
            }
            position = 0;
        }
        return filled < 0 ? -1 : buffer[position++];
    }
}
