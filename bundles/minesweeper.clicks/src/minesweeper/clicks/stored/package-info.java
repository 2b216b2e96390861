/** The fewest clicks of stored games, for formulas. */
@NonNullByDefault
package minesweeper.clicks.stored;

import org.eclipse.jdt.annotation.NonNullByDefault;
