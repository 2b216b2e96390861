/** The trainer, and the board on which it and the lessons set their exercises. */
@NonNullByDefault
package minesweeper.ui.analysis.learn;

import org.eclipse.jdt.annotation.NonNullByDefault;
