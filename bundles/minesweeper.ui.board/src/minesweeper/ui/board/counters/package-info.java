/** The panel of counters beside a board. */
@NonNullByDefault
package minesweeper.ui.board.counters;

import org.eclipse.jdt.annotation.NonNullByDefault;
