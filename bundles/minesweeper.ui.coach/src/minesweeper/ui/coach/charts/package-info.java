/** The coach's pictures of time. */
@NonNullByDefault
package minesweeper.ui.coach.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
