/** What a player can change inside the parts of a game's time. */
@NonNullByDefault
package minesweeper.coach.habits;

import org.eclipse.jdt.annotation.NonNullByDefault;
