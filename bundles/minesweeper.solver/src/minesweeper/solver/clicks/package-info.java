/** Finds the fewest clicks that clear a board whose mines are known. The method is in {@code docs/clicks.md}. */
@NonNullByDefault
package minesweeper.solver.clicks;

import org.eclipse.jdt.annotation.NonNullByDefault;
