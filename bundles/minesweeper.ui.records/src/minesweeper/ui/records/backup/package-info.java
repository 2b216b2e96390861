/** Backing up and restoring. */
@NonNullByDefault
package minesweeper.ui.records.backup;

import org.eclipse.jdt.annotation.NonNullByDefault;
