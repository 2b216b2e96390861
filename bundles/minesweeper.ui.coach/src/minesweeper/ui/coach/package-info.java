/** The coach's view. */
@NonNullByDefault
package minesweeper.ui.coach;

import org.eclipse.jdt.annotation.NonNullByDefault;
