/** The course: its lessons, their positions, and the answer to each move. */
@NonNullByDefault
package minesweeper.solver.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
