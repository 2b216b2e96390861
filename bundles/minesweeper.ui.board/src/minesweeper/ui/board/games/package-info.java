/** What a game needs from the window: its level and rules, its dealer and its judge. */
@NonNullByDefault
package minesweeper.ui.board.games;

import org.eclipse.jdt.annotation.NonNullByDefault;
