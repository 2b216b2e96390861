/** Shows the fewest clicks that clear a board. */
@NonNullByDefault
package minesweeper.ui.analysis.clicks;

import org.eclipse.jdt.annotation.NonNullByDefault;
