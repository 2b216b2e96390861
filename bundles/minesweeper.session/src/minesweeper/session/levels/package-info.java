/** Levels as the player sets them up. */
@NonNullByDefault
package minesweeper.session.levels;

import org.eclipse.jdt.annotation.NonNullByDefault;
