/** The judge of guesses that a game in play asks. */
@NonNullByDefault
package minesweeper.solver.judge;

import org.eclipse.jdt.annotation.NonNullByDefault;
