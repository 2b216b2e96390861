package minesweeper.cli;

import java.nio.charset.Charset;
import minesweeper.formats.GameFiles;
import minesweeper.formats.NameCharsets;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The charset of names in old replays: the option, or else the preference, or else the default. */
final class CharsetOption {
    @Option(names = "--charset", paramLabel = "NAME")
    private @Nullable Charset charset;

    static Charset preferred() {
        try {
            return Charset.forName(System.getProperty("minesweeper.charset"));
        } catch (IllegalArgumentException notSet) {
            return GameFiles.DEFAULT_CHARSET;
        }
    }

    Charset get() {
        return names().legacy();
    }

    boolean isGiven() {
        return charset != null;
    }

    NameCharsets names() {
        Charset given = charset;
        return given == null ? NameCharsets.preferred(preferred()) : NameCharsets.explicit(given);
    }
}
