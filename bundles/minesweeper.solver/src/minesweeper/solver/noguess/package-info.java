/** Deals boards that can be cleared from the first click without a guess. */
@NonNullByDefault
package minesweeper.solver.noguess;

import org.eclipse.jdt.annotation.NonNullByDefault;
