/** The bar under a replay. */
@NonNullByDefault
package minesweeper.ui.board.replay;

import org.eclipse.jdt.annotation.NonNullByDefault;
