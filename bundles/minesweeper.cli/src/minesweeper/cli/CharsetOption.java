package minesweeper.cli;

import java.nio.charset.Charset;
import minesweeper.formats.GameFiles;
import picocli.CommandLine.Option;

/** The charset of names in old replays: the option, or else the preference, or else the default. */
final class CharsetOption {
    @Option(names = "--charset", paramLabel = "NAME")
    private Charset charset = preferred();

    static Charset preferred() {
        try {
            return Charset.forName(System.getProperty("minesweeper.charset"));
        } catch (IllegalArgumentException notSet) {
            return GameFiles.DEFAULT_CHARSET;
        }
    }

    Charset get() {
        return charset;
    }
}
