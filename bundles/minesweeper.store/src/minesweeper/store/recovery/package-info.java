/** Reads what is left in a damaged database, and puts a whole one in its place. */
@NonNullByDefault
package minesweeper.store.recovery;

import org.eclipse.jdt.annotation.NonNullByDefault;
