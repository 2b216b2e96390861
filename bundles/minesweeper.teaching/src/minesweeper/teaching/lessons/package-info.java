/** The lessons: their positions, and the replies to each move. */
@NonNullByDefault
package minesweeper.teaching.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
