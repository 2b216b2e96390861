/** Tells what a single cell shows, by its look alone. */
@NonNullByDefault
package minesweeper.scan.glyphs;

import org.eclipse.jdt.annotation.NonNullByDefault;
