/** A game is a minefield, a set of rules and a list of timed inputs; this package plays them. */
@NonNullByDefault
package minesweeper.engine.play;

import org.eclipse.jdt.annotation.NonNullByDefault;
