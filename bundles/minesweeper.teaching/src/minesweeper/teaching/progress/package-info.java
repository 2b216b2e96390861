/** What a player has learnt, worked out from the progress records of the lessons and the trainer. */
@NonNullByDefault
package minesweeper.teaching.progress;

import org.eclipse.jdt.annotation.NonNullByDefault;
