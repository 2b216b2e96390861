/** The records that speed players keep, worked out from a level's wins and totals. */
@NonNullByDefault
package minesweeper.store.records;

import org.eclipse.jdt.annotation.NonNullByDefault;
