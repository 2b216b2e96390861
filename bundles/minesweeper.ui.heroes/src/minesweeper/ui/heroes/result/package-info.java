/** What a win means among the stored games, told under the board. */
@NonNullByDefault
package minesweeper.ui.heroes.result;

import org.eclipse.jdt.annotation.NonNullByDefault;
