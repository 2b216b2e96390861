/** The three ways in that a first start offers. */
@NonNullByDefault
package minesweeper.ui.board.welcome;

import org.eclipse.jdt.annotation.NonNullByDefault;
