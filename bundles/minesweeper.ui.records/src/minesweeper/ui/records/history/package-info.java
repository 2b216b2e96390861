/** The table of all games. */
@NonNullByDefault
package minesweeper.ui.records.history;

import org.eclipse.jdt.annotation.NonNullByDefault;
