/** The solver's help in a board's tab, autoplay included. */
@NonNullByDefault
package minesweeper.ui.assist.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
