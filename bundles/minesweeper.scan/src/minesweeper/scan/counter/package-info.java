/** Reads a seven-segment mine counter. */
@NonNullByDefault
package minesweeper.scan.counter;

import org.eclipse.jdt.annotation.NonNullByDefault;
