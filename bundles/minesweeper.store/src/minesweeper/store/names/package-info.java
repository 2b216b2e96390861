/** Whose the imported games are: the spellings of a name, and what the player has said of each. */
@NonNullByDefault
package minesweeper.store.names;

import org.eclipse.jdt.annotation.NonNullByDefault;
