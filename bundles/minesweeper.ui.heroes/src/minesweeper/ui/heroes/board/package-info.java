/** The hero board. */
@NonNullByDefault
package minesweeper.ui.heroes.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
