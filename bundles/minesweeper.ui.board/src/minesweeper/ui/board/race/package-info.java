/** Races against a replay: setting one up, and the bar that shows who leads. */
@NonNullByDefault
package minesweeper.ui.board.race;

import org.eclipse.jdt.annotation.NonNullByDefault;
