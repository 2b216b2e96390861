/** The hero board and its question for a name. */
@NonNullByDefault
package minesweeper.ui.heroes.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
