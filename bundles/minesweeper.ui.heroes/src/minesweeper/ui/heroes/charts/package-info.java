/** Totals per level, and charts of the wins. */
@NonNullByDefault
package minesweeper.ui.heroes.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
