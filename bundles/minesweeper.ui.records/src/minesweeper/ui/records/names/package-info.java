/** Whose games are whose. */
@NonNullByDefault
package minesweeper.ui.records.names;

import org.eclipse.jdt.annotation.NonNullByDefault;
