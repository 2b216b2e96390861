/** Brings files, pasted text and screenshots into tabs. */
@NonNullByDefault
package minesweeper.ui.board.incoming;

import org.eclipse.jdt.annotation.NonNullByDefault;
