/** Follows a board past the grid in which it was found, and doubts it where it may go on unseen. */
@NonNullByDefault
package minesweeper.scan.extent;

import org.eclipse.jdt.annotation.NonNullByDefault;
