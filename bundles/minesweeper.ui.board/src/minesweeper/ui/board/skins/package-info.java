/** The skins that come with the game, and their artwork. */
@NonNullByDefault
package minesweeper.ui.board.skins;

import org.eclipse.jdt.annotation.NonNullByDefault;
