/** The tab in which the lessons are played. */
@NonNullByDefault
package minesweeper.ui.analysis.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
