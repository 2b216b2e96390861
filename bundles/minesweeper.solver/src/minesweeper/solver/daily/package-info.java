/** The board of the day, which is the same for everyone. */
@NonNullByDefault
package minesweeper.solver.daily;

import org.eclipse.jdt.annotation.NonNullByDefault;
