/** Pixels, and places among them. */
@NonNullByDefault
package minesweeper.scan.picture;

import org.eclipse.jdt.annotation.NonNullByDefault;
