/** A lesson, as the journey's tab shows it. */
@NonNullByDefault
package minesweeper.ui.learning.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
