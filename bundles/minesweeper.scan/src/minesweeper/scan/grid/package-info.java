/** Finds the cells of a board in a picture. */
@NonNullByDefault
package minesweeper.scan.grid;

import org.eclipse.jdt.annotation.NonNullByDefault;
