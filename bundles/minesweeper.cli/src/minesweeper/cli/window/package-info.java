/** The command that opens the window. */
@NonNullByDefault
package minesweeper.cli.window;

import org.eclipse.jdt.annotation.NonNullByDefault;
