/** The way into the database, which survives a salvage. */
@NonNullByDefault
package minesweeper.store.database;

import org.eclipse.jdt.annotation.NonNullByDefault;
