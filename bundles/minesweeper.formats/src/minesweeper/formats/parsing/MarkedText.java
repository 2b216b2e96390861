package minesweeper.formats.parsing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import minesweeper.engine.text.FileErrors;
import minesweeper.formats.FormatException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Text in the charset that its byte-order mark names, and in UTF-8 if it has none.
 *
 * @param markLength in bytes, and 0 without a mark
 * @param body what follows the mark
 */
public record MarkedText(Charset charset, int markLength, InputStream body) {
    public static MarkedText of(byte[] bytes) throws FormatException {
        return of(new ByteArrayInputStream(bytes));
    }

    /** Waits for the first three bytes. */
    public static MarkedText of(InputStream source) throws FormatException {
        try {
            BOMInputStream body = BOMInputStream.builder()
                    .setInputStream(source)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            return body.hasBOM()
                    ? new MarkedText(
                            Charset.forName(body.getBOMCharsetName()),
                            body.getBOM().length(),
                            body)
                    : new MarkedText(StandardCharsets.UTF_8, 0, body);
        } catch (IOException e) {
            throw FormatException.of("cannotRead", FileErrors.reason(e));
        }
    }

    /** Java's decoders put U+FFFD in the place of bytes that they cannot read. */
    public static boolean isDecoded(String text) {
        return text.indexOf('\uFFFD') < 0;
    }
}
