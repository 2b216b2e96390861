/** Clearing fragments of real positions against the clock, and what the clicks say of the player. */
@NonNullByDefault
package minesweeper.teaching.clearing;

import org.eclipse.jdt.annotation.NonNullByDefault;
