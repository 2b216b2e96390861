/** The picture skins that a player has brought. */
@NonNullByDefault
package minesweeper.store.skins;

import org.eclipse.jdt.annotation.NonNullByDefault;
