/** Forgives and punishes guesses, and lays the mines anew to match. */
@NonNullByDefault
package minesweeper.solver.guesses;

import org.eclipse.jdt.annotation.NonNullByDefault;
