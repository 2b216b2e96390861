/** What the hero board, the history and the charts share. */
@NonNullByDefault
package minesweeper.ui.heroes;

import org.eclipse.jdt.annotation.NonNullByDefault;
