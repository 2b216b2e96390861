/** The review of one game, and the ways from it to the board. */
@NonNullByDefault
package minesweeper.ui.coach.game;

import org.eclipse.jdt.annotation.NonNullByDefault;
