/** What the views and commands on stored games share. */
@NonNullByDefault
package minesweeper.ui.records;

import org.eclipse.jdt.annotation.NonNullByDefault;
