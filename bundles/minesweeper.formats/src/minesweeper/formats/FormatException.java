package minesweeper.formats;

import java.nio.file.Path;
import minesweeper.engine.text.Texts;

/** A file or text that cannot be read or written. The message is for the player, and names the file if there is one. */
public final class FormatException extends Exception {
    private static final Texts TEXTS = Texts.of(FormatException.class);

    private final String reason;

    public FormatException(String reason) {
        this(reason, reason);
    }

    private FormatException(String message, String reason) {
        super(message);
        this.reason = reason;
    }

    public static FormatException of(String key, Object... arguments) {
        return new FormatException(TEXTS.get(key, arguments));
    }

    public FormatException atLine(int line) {
        return of("atLine", line, reason);
    }

    public FormatException in(Path file) {
        return new FormatException(TEXTS.get("inFile", file, reason), reason);
    }

    /** Returns the message without the file's name, for a list that shows the name beside it. */
    public String reason() {
        return reason;
    }
}
