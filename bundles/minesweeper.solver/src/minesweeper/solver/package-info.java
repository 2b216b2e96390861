/** What the solver offers: exact odds, the move to make, and whole games played by it. */
@NonNullByDefault
package minesweeper.solver;

import org.eclipse.jdt.annotation.NonNullByDefault;
