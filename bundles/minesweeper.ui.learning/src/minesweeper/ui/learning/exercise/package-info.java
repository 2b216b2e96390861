/** What the lessons and the trainer share: the board, the notes, and the reading of progress. */
@NonNullByDefault
package minesweeper.ui.learning.exercise;

import org.eclipse.jdt.annotation.NonNullByDefault;
