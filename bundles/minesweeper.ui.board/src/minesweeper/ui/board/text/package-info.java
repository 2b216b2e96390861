/** Translated texts, and how times and levels are written. */
@NonNullByDefault
package minesweeper.ui.board.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
