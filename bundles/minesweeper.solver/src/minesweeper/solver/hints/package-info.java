/** Finds the simplest proof that a cell is safe or a mine, and puts it into words. */
@NonNullByDefault
package minesweeper.solver.hints;

import org.eclipse.jdt.annotation.NonNullByDefault;
