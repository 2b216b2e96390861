/** Writes backups, and merges them into the database. */
@NonNullByDefault
package minesweeper.store.backup;

import org.eclipse.jdt.annotation.NonNullByDefault;
