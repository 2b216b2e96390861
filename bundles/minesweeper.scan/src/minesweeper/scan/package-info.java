/** Reads a position from a picture of any Minesweeper. {@link minesweeper.scan.BoardScanner} is the way in. */
@NonNullByDefault
package minesweeper.scan;

import org.eclipse.jdt.annotation.NonNullByDefault;
