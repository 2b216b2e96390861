/** Reviews finished games: what cost time, and what was risked. */
@NonNullByDefault
package minesweeper.coach;

import org.eclipse.jdt.annotation.NonNullByDefault;
