/** The counters beside a board, and what keeps them up to date. */
@NonNullByDefault
package minesweeper.ui.board.counters;

import org.eclipse.jdt.annotation.NonNullByDefault;
