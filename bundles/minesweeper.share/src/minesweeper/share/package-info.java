/** A game as something to show: what is shared, its card and its animation. */
@NonNullByDefault
package minesweeper.share;

import org.eclipse.jdt.annotation.NonNullByDefault;
