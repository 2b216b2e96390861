/** The trainer's positions, and the rating that follows from the answers. */
@NonNullByDefault
package minesweeper.teaching.drills;

import org.eclipse.jdt.annotation.NonNullByDefault;
