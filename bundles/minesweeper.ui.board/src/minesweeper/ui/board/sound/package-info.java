/** The game's sounds, which are computed rather than recorded. */
@NonNullByDefault
package minesweeper.ui.board.sound;

import org.eclipse.jdt.annotation.NonNullByDefault;
