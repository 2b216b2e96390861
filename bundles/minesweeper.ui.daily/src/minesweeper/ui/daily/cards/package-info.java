/** What the calendar and Today are drawn with. */
@NonNullByDefault
package minesweeper.ui.daily.cards;

import org.eclipse.jdt.annotation.NonNullByDefault;
