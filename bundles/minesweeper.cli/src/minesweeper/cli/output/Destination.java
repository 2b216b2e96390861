package minesweeper.cli.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a standard stream leads. */
public enum Destination {
    TERMINAL,
    PIPE,
    OTHER;

    /** Asks Linux about the one stream. Java itself can only say whether input and output are both a terminal. */
    static Destination of(int descriptor) {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            if (target.startsWith("/dev/pts/") || target.startsWith("/dev/tty")) {
                return TERMINAL;
            }
            return target.startsWith("pipe:") ? PIPE : OTHER;
        } catch (IOException otherSystem) {
            return System.console() == null ? OTHER : TERMINAL;
        }
    }
}
