/** What every command is, and is handed. */
@NonNullByDefault
package minesweeper.cli.command;

import org.eclipse.jdt.annotation.NonNullByDefault;
