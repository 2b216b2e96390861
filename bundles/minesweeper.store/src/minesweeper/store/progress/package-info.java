/** What a player has achieved besides games, as records that merge. */
@NonNullByDefault
package minesweeper.store.progress;

import org.eclipse.jdt.annotation.NonNullByDefault;
