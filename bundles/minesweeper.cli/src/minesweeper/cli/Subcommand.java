package minesweeper.cli;

import minesweeper.formats.FormatException;

/** One command. Its options are fields that picocli fills in, and its help is in {@code help.properties}. */
interface Subcommand {
    int DONE = 0;
    int FAILED = 1;
    int WRONG_USAGE = 2;

    /** Does the job and returns the exit status. */
    int run(Context context) throws Failure, FormatException;
}
