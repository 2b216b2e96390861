/** Reviews played games, and deals positions to practise on. */
@NonNullByDefault
package minesweeper.solver.coach;

import org.eclipse.jdt.annotation.NonNullByDefault;
