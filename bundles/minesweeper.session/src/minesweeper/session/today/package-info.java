/** What the player has done today, and when today ends. */
@NonNullByDefault
package minesweeper.session.today;

import org.eclipse.jdt.annotation.NonNullByDefault;
