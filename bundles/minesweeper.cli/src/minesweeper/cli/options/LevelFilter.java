package minesweeper.cli.options;

import minesweeper.engine.BoardSize;
import minesweeper.store.games.Filter;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option that narrows a list of stored games to one size of board. */
public final class LevelFilter {
    @Option(names = "--level", paramLabel = "LEVEL", completionCandidates = LevelNames.class)
    private @Nullable BoardSize level;

    public Filter get() {
        BoardSize size = level;
        return size == null ? Filter.ALL : Filter.ALL.size(size);
    }
}
