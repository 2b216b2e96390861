/** Vector artwork that knows nothing of the game. */
@NonNullByDefault
package minesweeper.ui.board.draw;

import org.eclipse.jdt.annotation.NonNullByDefault;
