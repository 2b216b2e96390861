/** The daily board and its calendar. */
@NonNullByDefault
package minesweeper.ui.analysis.daily;

import org.eclipse.jdt.annotation.NonNullByDefault;
