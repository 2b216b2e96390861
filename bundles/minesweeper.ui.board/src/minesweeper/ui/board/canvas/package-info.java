/** The widgets that show a board. They know tiles and counters, and nothing of games. */
@NonNullByDefault
package minesweeper.ui.board.canvas;

import org.eclipse.jdt.annotation.NonNullByDefault;
