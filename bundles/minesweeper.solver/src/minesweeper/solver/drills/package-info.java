/** Positions in which to practise one pattern, and the rating and choices of the trainer. */
@NonNullByDefault
package minesweeper.solver.drills;

import org.eclipse.jdt.annotation.NonNullByDefault;
