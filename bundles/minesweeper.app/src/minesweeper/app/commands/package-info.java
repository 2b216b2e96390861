/** The handlers of the window's own commands. */
@NonNullByDefault
package minesweeper.app.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
