/** Takes a board, a position or a game out of its tab, by clipboard or file. */
@NonNullByDefault
package minesweeper.ui.board.share;

import org.eclipse.jdt.annotation.NonNullByDefault;
