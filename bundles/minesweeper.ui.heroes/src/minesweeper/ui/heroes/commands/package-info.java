/** The handlers that import, export, delete, back up and restore games. */
@NonNullByDefault
package minesweeper.ui.heroes.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
