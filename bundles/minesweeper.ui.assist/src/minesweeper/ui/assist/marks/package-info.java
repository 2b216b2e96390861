/** Frames, signs and letters on cells. */
@NonNullByDefault
package minesweeper.ui.assist.marks;

import org.eclipse.jdt.annotation.NonNullByDefault;
