/** The chance of a mine, on each covered cell. */
@NonNullByDefault
package minesweeper.ui.assist.odds;

import org.eclipse.jdt.annotation.NonNullByDefault;
