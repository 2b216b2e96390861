package minesweeper.cli.options;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import minesweeper.cli.output.Failure;
import minesweeper.engine.text.Texts;
import picocli.CommandLine.Option;

/** For every command that writes a file: one that exists is replaced only on request. */
public final class ForceOption {
    private static final Texts TEXTS = Texts.of(ForceOption.class);

    @Option(names = "--force")
    private boolean force;

    /** Returns the file to write, or refuses one that is already there. */
    public Path target(String name) throws Failure {
        Path file = OptionValues.path(name);
        // The writer refuses a folder in words of its own, and --force would not help.
        if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(file)) {
            throw new Failure(TEXTS.get("fileExists", name));
        }
        return file;
    }
}
