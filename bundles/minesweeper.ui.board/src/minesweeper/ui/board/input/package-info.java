/** The mouse's events as a game's inputs. */
@NonNullByDefault
package minesweeper.ui.board.input;

import org.eclipse.jdt.annotation.NonNullByDefault;
