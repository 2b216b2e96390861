/** The player's preferences and named levels. */
@NonNullByDefault
package minesweeper.ui.board.settings;

import org.eclipse.jdt.annotation.NonNullByDefault;
