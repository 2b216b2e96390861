/** Judges the guesses of a game in play, for the rules Fair, Strict and Lucky. */
@NonNullByDefault
package minesweeper.solver.judge;

import org.eclipse.jdt.annotation.NonNullByDefault;
