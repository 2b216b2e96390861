/** Keeps finished games in SQLite, and open tabs in journals beside it. */
@NonNullByDefault
package minesweeper.store;

import org.eclipse.jdt.annotation.NonNullByDefault;
