/** Importing and exporting games. */
@NonNullByDefault
package minesweeper.ui.records.exchange;

import org.eclipse.jdt.annotation.NonNullByDefault;
