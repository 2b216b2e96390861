/** The dialog in which a new game is chosen, and the fields that it shares with the preferences. */
@NonNullByDefault
package minesweeper.ui.board.chooser;

import org.eclipse.jdt.annotation.NonNullByDefault;
