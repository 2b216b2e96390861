/** Where a game's seconds go, from its clicks alone. */
@NonNullByDefault
package minesweeper.coach.time;

import org.eclipse.jdt.annotation.NonNullByDefault;
