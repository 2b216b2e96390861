/** The daily board and its calendar. */
@NonNullByDefault
package minesweeper.ui.daily;

import org.eclipse.jdt.annotation.NonNullByDefault;
