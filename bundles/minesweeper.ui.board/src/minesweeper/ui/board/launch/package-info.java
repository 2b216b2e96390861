/** Opens the saved tabs, and what each launch asks for. */
@NonNullByDefault
package minesweeper.ui.board.launch;

import org.eclipse.jdt.annotation.NonNullByDefault;
