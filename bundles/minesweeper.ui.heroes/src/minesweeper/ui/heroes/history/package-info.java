/** The table of every game. */
@NonNullByDefault
package minesweeper.ui.heroes.history;

import org.eclipse.jdt.annotation.NonNullByDefault;
