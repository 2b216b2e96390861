/** Draws the headless art with SWT. */
@NonNullByDefault
package minesweeper.ui.board.draw;

import org.eclipse.jdt.annotation.NonNullByDefault;
