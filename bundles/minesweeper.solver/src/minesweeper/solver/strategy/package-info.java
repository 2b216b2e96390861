/** Chooses the cell to open when none is certain. */
@NonNullByDefault
package minesweeper.solver.strategy;

import org.eclipse.jdt.annotation.NonNullByDefault;
