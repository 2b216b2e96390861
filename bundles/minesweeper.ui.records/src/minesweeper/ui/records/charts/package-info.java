/** Totals and charts. */
@NonNullByDefault
package minesweeper.ui.records.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
