/** Counts the layouts of mines that fit a position, by a dynamic programme along the frontier. */
@NonNullByDefault
package minesweeper.solver.odds;

import org.eclipse.jdt.annotation.NonNullByDefault;
