package minesweeper.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Dealing;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFiles;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the window, once everything that it is asked to show is known to be good. */
final class PlayCommand implements Subcommand {
    @Option(names = "--level", paramLabel = "LEVEL")
    private @Nullable BoardSize level;

    @Option(names = "--dealing", paramLabel = "WAY")
    private @Nullable Dealing dealing;

    @Option(names = "--seed", paramLabel = "N")
    private @Nullable Long seed;

    @Parameters(paramLabel = "FILE", descriptionKey = "FILE")
    private List<String> files = new ArrayList<>();

    @Override
    public int run(Context context) throws Failure {
        List<String> request = new ArrayList<>();
        addIfGiven(request, "level=", level);
        addIfGiven(request, "dealing=", dealing);
        addIfGiven(request, "seed=", seed);
        boolean allGood = true;
        for (String name : files) {
            Path file = Values.path(name);
            try {
                FilesCommand.warnAbout(name, GameFiles.read(file, CharsetOption.preferred()), context.terminal());
                request.add("file=" + file.toAbsolutePath());
            } catch (FormatException e) {
                context.terminal().warn(e.getMessage());
                allGood = false;
            }
        }
        return allGood ? context.window().applyAsInt(request) : FAILED;
    }

    private static void addIfGiven(List<String> request, String key, @Nullable Object value) {
        if (value != null) {
            request.add(key + value);
        }
    }
}
