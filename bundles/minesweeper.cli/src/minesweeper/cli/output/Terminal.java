package minesweeper.cli.output;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.eclipse.jdt.annotation.Nullable;

/** The three standard streams: results go to one, and messages and progress to another. */
public final class Terminal {
    private static final int OUTPUT = 1;
    private static final int ERROR = 2;

    private final InputStream in;
    private final Writer out;
    private final PrintWriter err;
    private final Destination output;
    private final Destination error;
    private int progressWidth;

    /** Results can no longer be written, so there is no point in going on. */
    public static final class OutputFailed extends RuntimeException {
        OutputFailed(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    public Terminal(InputStream in, Writer out, Writer err, Destination output, Destination error) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err);
        this.output = output;
        this.error = error;
    }

    public static Terminal system() {
        Charset charset = charset();
        return new Terminal(
                System.in,
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), charset)),
                new OutputStreamWriter(System.err, charset),
                Destination.of(OUTPUT),
                Destination.of(ERROR));
    }

    /** Only a Windows console wants its own code page; files and pipes always get UTF-8. */
    public static Charset charset() {
        Console console = File.separatorChar == '\\' ? System.console() : null;
        return console == null ? StandardCharsets.UTF_8 : console.charset();
    }

    public InputStream in() {
        return in;
    }

    /** Tells whether somebody sees the messages as they come. */
    boolean isWatched() {
        return error == Destination.TERMINAL;
    }

    /** Tells a reader that has seen enough, such as {@code head}, from a full disk. The system may translate its text. */
    public boolean isReaderGone(OutputFailed failure) {
        return output == Destination.PIPE
                || String.valueOf(failure.getMessage()).contains("pipe");
    }

    /** Returns the results as a writer. Its failures are unchecked, so that a {@link PrintWriter} cannot swallow them. */
    public Writer results() {
        makeRoom();
        return new Writer() {
            @Override
            public void write(char @Nullable [] text, int offset, int length) {
                try {
                    out.write(text, offset, length);
                } catch (IOException e) {
                    throw new OutputFailed(e);
                }
            }

            @Override
            public void flush() {
                Terminal.this.flush();
            }

            @Override
            public void close() {
                flush();
            }
        };
    }

    public void print(String text) {
        makeRoom();
        try {
            out.write(text);
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    public void println(String line) {
        print(line);
        print("\n");
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputFailed(e);
        }
    }

    public synchronized void warn(String message) {
        clearProgress();
        err.println(TextTable.printable(message));
        err.flush();
    }

    /** Shows a line that the next one replaces. */
    public synchronized void showProgress(String line) {
        // Results may share the terminal, and a line of them must not be cut in two.
        flush();
        clearProgress();
        progressWidth = TextTable.width(line);
        err.print(line);
        err.flush();
    }

    private void makeRoom() {
        if (output == Destination.TERMINAL) {
            clearProgress();
        }
    }

    public synchronized void clearProgress() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            err.flush();
            progressWidth = 0;
        }
    }
}
