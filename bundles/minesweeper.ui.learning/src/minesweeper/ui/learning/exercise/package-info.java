/** The board and the notes that the lessons and the trainer share. */
@NonNullByDefault
package minesweeper.ui.learning.exercise;

import org.eclipse.jdt.annotation.NonNullByDefault;
