/** The view of the days that were played. */
@NonNullByDefault
package minesweeper.ui.daily.calendar;

import org.eclipse.jdt.annotation.NonNullByDefault;
