/** The buttons under a finished game. */
@NonNullByDefault
package minesweeper.ui.board.nextsteps;

import org.eclipse.jdt.annotation.NonNullByDefault;
