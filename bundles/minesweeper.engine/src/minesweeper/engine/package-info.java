/** Boards, positions and ways of dealing: the values that plug-ins share with the game. Cells are numbered row by row from 0. */
@NonNullByDefault
package minesweeper.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
