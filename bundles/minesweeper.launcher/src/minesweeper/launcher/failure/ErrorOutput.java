package minesweeper.launcher.failure;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import minesweeper.cli.Cli;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Standard error, which remembers its last lines for a player who cannot see it. */
public final class ErrorOutput extends OutputStream {
    private static final int KEPT_BYTES = 1 << 16;
    private static final int KEPT_LINES = 12;

    private final PrintStream stream;
    private final Charset charset;
    private final ByteArrayOutputStream recent = new ByteArrayOutputStream();

    ErrorOutput(PrintStream stream, Charset charset) {
        this.stream = stream;
        this.charset = charset;
    }

    /** Takes the place of {@code System.err}, with the same character set as the command line's messages. */
    public static ErrorOutput install() {
        var errors = new ErrorOutput(System.err, Cli.outputCharset());
        System.setErr(new PrintStream(errors, true, errors.charset) {
            /** When Equinox cannot write its log, as on a full disk, it writes to standard error and then closes that. */
            @Override
            public void close() {
                flush();
            }
        });
        return errors;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    @NonNullByDefault({})
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (recent.size() > KEPT_BYTES) {
            recent.reset();
        }
        recent.write(bytes, offset, length);
        stream.write(bytes, offset, length);
        stream.flush();
    }

    /** Leaves out the frames of stack traces, which would crowd out what they are about. */
    public synchronized String lastLines() {
        List<String> lines = recent.toString(charset)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size()));
    }
}
