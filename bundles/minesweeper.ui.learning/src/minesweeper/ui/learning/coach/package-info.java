/** The coach's view. */
@NonNullByDefault
package minesweeper.ui.learning.coach;

import org.eclipse.jdt.annotation.NonNullByDefault;
