/** Finds the fewest clicks that clear a board whose mines are known. */
@NonNullByDefault
package minesweeper.clicks;

import org.eclipse.jdt.annotation.NonNullByDefault;
