package minesweeper.cli.options;

import java.nio.charset.Charset;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.files.GameFiles;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The charset of names in old replays: the option, or else the preference, or else the default. */
public final class CharsetOption {
    @Option(names = "--charset", paramLabel = "NAME")
    private @Nullable Charset charset;

    public static Charset preferred() {
        try {
            return Charset.forName(System.getProperty("minesweeper.charset"));
        } catch (IllegalArgumentException notSet) {
            return GameFiles.DEFAULT_CHARSET;
        }
    }

    public Charset get() {
        return names().legacy();
    }

    public boolean isGiven() {
        return charset != null;
    }

    public NameCharsets names() {
        Charset given = charset;
        return given == null ? NameCharsets.preferred(preferred()) : NameCharsets.explicit(given);
    }
}
