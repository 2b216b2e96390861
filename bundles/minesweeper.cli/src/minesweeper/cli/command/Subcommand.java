package minesweeper.cli.command;

import java.util.function.BooleanSupplier;
import minesweeper.cli.output.Failure;
import minesweeper.formats.FormatException;
import minesweeper.store.StoreException;

/** One command. Its options are fields that picocli fills in, and its help is in {@code help.properties}. */
public interface Subcommand {
    int DONE = 0;
    int FAILED = 1;
    int WRONG_USAGE = 2;

    /** A command is stopped by ending its process. */
    BooleanSupplier NEVER_CANCELLED = () -> false;

    /** Does the job and returns the exit status. */
    int run(Context context) throws Failure, FormatException, StoreException;
}
