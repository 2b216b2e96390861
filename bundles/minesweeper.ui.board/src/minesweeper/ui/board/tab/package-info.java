/** The inside of a board tab: the game that is played or watched there, and what shows it. */
@NonNullByDefault
package minesweeper.ui.board.tab;

import org.eclipse.jdt.annotation.NonNullByDefault;
