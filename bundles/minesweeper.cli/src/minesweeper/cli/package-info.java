/** The command line: finds the command that the arguments name, and runs it. */
@NonNullByDefault
package minesweeper.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
