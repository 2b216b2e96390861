/** The connection to SQLite, and the tables. */
@NonNullByDefault
package minesweeper.store.sql;

import org.eclipse.jdt.annotation.NonNullByDefault;
